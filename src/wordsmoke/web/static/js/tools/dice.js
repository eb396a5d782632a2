// Dice as they fell, and a chart of the odds.

import { el } from "../dom.js";
import { percent, scrolling, table } from "../widgets.js";
import { grouped } from "./tiles.js";

// Each pip's row and column.
const PIPS = ["", "22", "13 31", "13 22 31", "11 13 31 33", "11 13 22 31 33", "11 13 21 23 31 33"];
const MOST_DICE = 100;
const MOST_BARS = 100;
const MOST_LABELS = 16;

function die({ sides, face, kept }) {
  const kind = kept ? "span.die" : "span.die.dropped";
  if (sides !== 6) return el(kind, face);
  const pips = PIPS[face].split(" ").map(([row, column]) => el("i", { "--row": row, "--column": column }));
  return el(`${kind}.pips`, pips);
}

/** Each die, and then the number that is added: all that makes the total. */
export function diceShown({ dice, constant }) {
  const shown = dice.slice(0, MOST_DICE);
  const rest = dice.length > MOST_DICE && `and ${(dice.length - MOST_DICE).toLocaleString("en")} more`;
  const added = constant !== 0 && `${constant < 0 ? "−" : "+"}${Math.abs(constant)}`;
  const faces = shown.map(({ face, kept, sign }) => `${sign < 0 ? "minus " : ""}${face}${kept ? "" : " dropped"}`);
  return el(
    "span.dice",
    { role: "img", "aria-label": `Dice: ${[...faces, rest, added].filter(Boolean).join(", ")}` },
    shown.map((one) => [one.sign < 0 && el("b", "−"), die(one)]),
    rest && el("b", rest),
    added && el("b", added),
  );
}

/** Neighbouring totals share a bar when there are too many to draw. */
function bars(totals) {
  const step = Math.ceil(totals.length / MOST_BARS);
  return Array.from({ length: Math.ceil(totals.length / step) }, (_, index) => {
    const group = totals.slice(index * step, (index + 1) * step);
    return { total: group[0].total, chance: group.reduce((sum, one) => sum + one.chance, 0) / group.length };
  });
}

export function oddsChart({ notation, mean, totals }) {
  const columns = bars(totals);
  const tallest = Math.max(...columns.map((column) => column.chance));
  const labelEvery = columns.length <= MOST_LABELS ? 1 : Math.ceil(columns.length / 7);
  const bar = ({ total, chance }, index) =>
    el(
      "div",
      { "--share": `${(100 * chance) / tallest}%`, title: `${total}: ${percent(chance)}` },
      labelEvery === 1 && el("small", percent(chance)),
      index % labelEvery === 0 && el("span", total),
    );
  const summary = `${notation}: ${totals[0].total} to ${totals[totals.length - 1].total}, with a mean of ${Number(mean.toFixed(2))}.`;
  const row = (one) => [one.total, grouped(one.ways), percent(one.chance), percent(one.at_least)];
  const numbers = el("details", el("summary", "The exact figures"));
  const addTable = () => numbers.append(scrolling("The odds", table(["Total", "Ways", "Chance", "Or more"], totals.map(row))));
  numbers.addEventListener("toggle", addTable, { once: true });
  return [el("p", summary), el("div.chart", { role: "img", "aria-label": `Bar chart of ${summary}` }, columns.map(bar)), numbers];
}
