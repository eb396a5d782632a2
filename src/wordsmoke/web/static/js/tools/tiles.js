// Tiles that show their values, and the large numbers that they come to.

import { el, sentence } from "../dom.js";

/** Digits in threes, which wrap only at a comma. They arrive as text, because a Number is exact only up to 2^53. */
export const grouped = (digits) =>
  BigInt(digits).toLocaleString("en").split(",").map((group, index) => [index > 0 && [",", el("wbr")], group]);

export function valueTiles({ text, tiles }) {
  const spoken = tiles.map((tile) => `${tile.blank ? "blank for " : ""}${tile.letters} ${tile.value}`);
  return el(
    "div.tiles.valued",
    { role: "img", "aria-label": `${text}: ${spoken.join(", ")}` },
    tiles.map((tile) => el(tile.blank ? "b.tile.wild" : "b.tile", tile.letters, el("sub", tile.value))),
  );
}

export const scoreWithTiles = (score) => [
  score.tiles.length > 0 && el("div.scored", valueTiles(score), el("p.total", "= ", grouped(score.score))),
  score.note && el("p.notice", sentence(score.note)),
];
