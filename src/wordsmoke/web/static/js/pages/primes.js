import { post } from "../api.js";
import { $, announce, counted, el, fill } from "../dom.js";
import { onSubmit, onTyping } from "../forms.js";
import { grouped, scoreWithTiles, scrolling, table } from "../widgets.js";

onTyping($("#multiplying"), async ({ text }) => {
  if (!text?.trim()) return [$("#product"), $("#anagrams")].forEach((part) => fill(part));
  const score = await post("score", { text, values: "primes" });
  fill($("#product"), scoreWithTiles(score));
  const anagrams = score.note ? [] : (await post("primes/anagrams", { text }))[0].words;
  fill($("#anagrams"), anagrams.length ? ["Anagrams: ", el("b", anagrams.join(", "))] : "No anagrams.");
  announce(`${score.score}.`, $("#anagrams").textContent);
});

onSubmit($("#searching"), async (fields, query) => {
  fill($("#found"));
  const answers = await post(`primes/${query}`, fields);
  const row = ({ number, words, reason }) => [grouped(number), words.join(", ") || el("small", `None: ${reason}`)];
  const spelled = answers.filter((answer) => answer.words.length).length;
  const count = `${spelled.toLocaleString("en")} of the ${counted(answers.length, "composite")} can be spelled.`;
  fill($("#found"), query === "composites" && el("p", count), scrolling("Numbers and words", table(["Number", "Words"], answers.map(row))));
  announce(query === "composites" ? count : answers.map(({ number, words, reason }) => `${number}: ${reason ?? words.join(", ")}.`).join(" "));
});
