// The board, as tiles that wrap between words.

import { el, fill, set } from "../dom.js";
import { tr } from "../locale.js";

const RIGHT_TO_LEFT = /^[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export const direction = (game) => (RIGHT_TO_LEFT.test(game.keyboard) ? "rtl" : "ltr");

/** `before` is the same round's previous state, if any, so that new letters can land. */
export function showBoard(holder, game, before) {
  const { cells, spoken } = game.page;
  const words = [[]];
  cells.forEach(([text, kind], place) => {
    if (kind === "space") return words.push([]);
    const fresh = kind === "found" && before?.page.cells[place][1] === "blank";
    words[words.length - 1].push(el(`b.tile.${fresh ? "fresh" : kind}`, { "--place": place }, kind === "blank" ? "" : text));
  });
  const filled = words.filter((word) => word.length);
  fill(holder, filled.map((word) => el("div.tiles", word)));
  holder.classList.toggle("won", game.result === "won");
  set(holder, {
    dir: direction(game),
    "aria-label": tr("Board: {board}.", { board: game.secret ?? spoken }),
    // A long phrase gets smaller tiles too, to stay within a few lines.
    "--longest": Math.max(Math.min(15, Math.sqrt(cells.length * 4.5)), ...filled.map((word) => word.length)),
  });
}
