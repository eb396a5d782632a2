// The board, as tiles that wrap between words.

import { el, fill, set } from "../dom.js";

const BLANK = "_";
const RIGHT_TO_LEFT = /^[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export const direction = (game) => (RIGHT_TO_LEFT.test(game.keyboard) ? "rtl" : "ltr");

/** `before` is the same round's previous state, if any, so that new letters can land. */
export function showBoard(holder, game, before) {
  const { cells, answer, spoken } = game.page;
  const words = [[]];
  cells.forEach((cell, place) => {
    const shown = answer?.[place] ?? cell;
    if (shown === " ") return words.push([]);
    const kind = tileKind(game, cell, shown, before?.page.cells[place]);
    words.at(-1).push(el(`b.tile${kind}`, { "--place": place }, kind === ".blank" ? "" : shown));
  });
  const filled = words.filter((word) => word.length);
  fill(holder, filled.map((word) => el("div.tiles", word)));
  holder.classList.toggle("won", game.result === "won");
  set(holder, {
    dir: direction(game),
    "aria-label": `Board: ${game.secret ?? spoken}`,
    // A long phrase gets smaller tiles too, to stay within a few lines.
    "--longest": Math.max(Math.min(15, Math.sqrt(cells.length * 4.5)), ...filled.map((word) => word.length)),
  });
}

function tileKind(game, cell, shown, earlier) {
  if (cell === BLANK) return game.secret ? ".unfound" : ".blank";
  if (game.rules === "classic" && !/[\p{L}\p{N}]/u.test(shown)) return ".mark";
  return earlier === BLANK ? ".fresh" : "";
}
