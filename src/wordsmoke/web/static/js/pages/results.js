import { get, request } from "../api.js";
import { $, $$, announce, el, fill, lastOfPath } from "../dom.js";
import { attempt } from "../forms.js";
import { forgetChallenge } from "../memory.js";
import { figures, meter, table } from "../widgets.js";

const POLL_MS = 2000;
const key = lastOfPath();
let shown = "";
let gone = false;

const total = (rows, name) => rows.reduce((sum, row) => sum + row[name], 0);
const finished = (row) => row.won + row.lost;

function showLinks({ invitation, link, reachable, title }) {
  $("h1").textContent = title;
  $("#qr").src = `/api/challenges/${invitation}/qr.svg`;
  $("#link").value = link;
  $("#private").value = location.href;
  $("#poster").href = `/c/${invitation}/poster`;
  $("#try").href = `/c/${invitation}`;
  $("#export").href = `/api/results/${key}/results.csv`;
  $("#unreachable").hidden = reachable;
  $("#results").hidden = false;
}

function wordRow(row) {
  if (!finished(row)) return [el("bdi", row.word), "–", "–", "–"];
  const found = [`${row.won} of ${finished(row)}`, meter(row.won / finished(row))];
  return [el("bdi", row.word), found, (row.misses / finished(row)).toFixed(1), row.hints];
}

function playerRow(row, rounds) {
  const lost = row.lost > 0 && el("small", `Lost: ${row.lost_words.join(", ")}`);
  const progress = [`${finished(row)} of ${rounds}`, meter(finished(row) / rounds)];
  return [[el("bdi", row.nickname), lost], progress, row.won, row.misses, row.hints];
}

function showResults({ players, words, rounds, expires }) {
  const [won, lost] = [total(words, "won"), total(words, "lost")];
  fill(
    $("#totals"),
    figures({
      Players: players.length,
      Finished: players.filter((player) => finished(player) === rounds).length,
      "Words found": won + lost ? `${Math.round((100 * won) / (won + lost))}%` : "–",
      "Hardest word": words[0].misses ? el("bdi", words[0].word) : "–",
    }),
  );
  fill($("#words"), table(["Word", "Found by", "Mean misses", "Hints"], words.map(wordRow)));
  const byPlayer = table(["Player", "Played", "Won", "Misses", "Hints"], players.map((row) => playerRow(row, rounds)));
  fill($("#players"), players.length ? byPlayer : el("p.aside", "Nobody has joined yet. Players appear here as they do."));
  const date = new Date(expires).toLocaleDateString(undefined, { dateStyle: "long" });
  $("#expires").textContent = `If nobody plays, it is deleted on ${date}.`;
}

function close(heading) {
  gone = true;
  forgetChallenge(key);
  $("#results").hidden = true;
  fill($("h1"), heading).focus();
}

async function refresh() {
  const results = await get(`results/${key}`);
  // Rebuilding tables that have not changed would lose a screen reader's place in them.
  if (gone || JSON.stringify(results) === shown) return;
  if (!shown) showLinks(results);
  shown = JSON.stringify(results);
  showResults(results);
}

async function poll() {
  try {
    if (!document.hidden || !shown) await refresh();
    $(".error").textContent = "";
  } catch (error) {
    if (gone) return;
    if ($(".error").textContent !== error.message) $(".error").textContent = error.message;
    if (error.status === 404) close("No results");
  }
  if (!gone) setTimeout(poll, POLL_MS);
}

async function copy(button) {
  const field = $("input", button.parentElement);
  field.select();
  // The clipboard API is missing on plain http, which is how a classroom server is reached.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  announce("Copied.");
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

for (const button of $$(".copy button")) button.addEventListener("click", () => copy(button));
$("#delete").addEventListener("click", () => $("dialog").showModal());
$("#keep").addEventListener("click", () => $("dialog").close());
$("#confirm").addEventListener("click", () => {
  $("dialog").close();
  attempt($("main"), async () => {
    await request("DELETE", `results/${key}`);
    $("#deleted").hidden = false;
    close("Challenge deleted");
  });
});
poll();
