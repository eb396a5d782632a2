// The solver's board, and one turn on it: a letter to guess, and where it turned out to be.

import { $$, el } from "../dom.js";

const BLANK = "_";
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** The board as tiles, a row for each word. `blank(place)` makes what stands for a hidden letter. */
function tiles(board, blank, letter = "") {
  let place = 0;
  const cell = (mark) => {
    if (mark === BLANK) return blank(++place);
    if (!/\p{L}/u.test(mark)) return el("b.tile.mark", mark);
    place++;
    return el("b.tile", mark);
  };
  const words = board.split(" ").map((word) => el("div.tiles", [...word].map(cell)));
  const spoken = [...board].map((mark) => ({ [BLANK]: "blank", " ": "space" })[mark] ?? mark).join(", ");
  const dir = RIGHT_TO_LEFT.test(board + letter) ? "rtl" : "ltr";
  const longest = Math.max(...words.map((word) => word.children.length));
  return el("div.as-read", { role: "group", "aria-label": `The board as read: ${spoken}`, dir, "--longest": longest }, words);
}

export const boardTiles = (board) => tiles(board, () => el("b.tile.blank"));

/** Blanks to tap, and the two answers. `answer` gets the new board, or null for a miss. */
export function turn(board, letter, answer) {
  const next = el("button.primary", { type: "button", disabled: "" }, "Next guess");
  const miss = el("button", { type: "button" }, "Not there");
  const blank = (place) => el("button.tile.blank", { type: "button", "aria-pressed": false, "aria-label": `${letter} is in place ${place}` });
  const shown = tiles(board, blank, letter);
  const blanks = $$("button", shown);

  function filledIn() {
    const cells = blanks.map((button) => button.textContent || BLANK);
    return board.replaceAll(BLANK, () => cells.shift());
  }

  function toggle(button) {
    const there = !button.textContent;
    button.textContent = there ? letter : "";
    button.className = there ? "tile lit" : "tile blank";
    button.setAttribute("aria-pressed", there);
    next.disabled = filledIn() === board;
    miss.disabled = !next.disabled;
    if (!filledIn().includes(BLANK)) answer(filledIn());
  }

  for (const button of blanks) button.addEventListener("click", () => toggle(button));
  next.addEventListener("click", () => answer(filledIn()));
  miss.addEventListener("click", () => answer(null));
  return { tiles: shown, buttons: [next, miss] };
}
