// The clue above a board.

import { $ } from "../dom.js";

const LONG_CLUE = 90;

export function showClue(box, clue) {
  const isLong = clue?.length > LONG_CLUE;
  box.hidden = !clue;
  $("span", box).textContent = clue;
  box.classList.toggle("long", isLong);
  box.tabIndex = isLong ? 0 : -1; // it may have to scroll
}
