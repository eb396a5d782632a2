import { post } from "../api.js";
import { $, announce, el, fill } from "../dom.js";
import { onSubmit, onTyping } from "../forms.js";
import { scoreWithTiles, valueTiles } from "../widgets.js";

const [scoring, racking] = [$("#scoring"), $("#racking")];

onTyping(scoring, async (fields) => {
  if (!fields.text?.trim()) return fill($("#score"));
  const score = await post("score", fields);
  fill($("#score"), scoreWithTiles(score));
  announce(`${score.score} points.`, score.note);
});

onSubmit(racking, async (fields) => {
  const best = await post("rack", { ...fields, language: scoring.elements.language.value });
  fill($("#best"), best.map((score) => el("li", valueTiles(score), el("p.total", score.score))));
  if (!best.length) throw new Error("Those tiles make no word.");
  announce(`The best is ${best[0].text}, for ${best[0].score} points.`);
});
