// A text area with line numbers, of which one can be marked as wrong.

import { el, fill } from "../dom.js";

export function editor(area, numbers) {
  const lines = () => area.value.split("\n");
  const follow = () => (numbers.scrollTop = area.scrollTop);

  /** Number the lines afresh. `wrong` counts from 1. */
  function number(wrong = 0) {
    fill(numbers, lines().map((_, index) => el(index + 1 === wrong ? "mark" : "div", index + 1)));
    area.setAttribute("aria-invalid", wrong > 0);
    follow();
  }

  /** Mark a line, and select it from `column` on. */
  function pointAt(line, column) {
    number(line);
    const all = lines();
    const text = all[line - 1] ?? "";
    const start = all.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start + [...text].slice(0, column - 1).join("").length, start + text.length);
    area.scrollTop = (line - 3) * numbers.firstChild.getBoundingClientRect().height;
    follow();
  }

  // A new line keeps the indent. Tab is left alone, as the way out for a keyboard.
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = area.value.slice(0, area.selectionStart).split("\n").pop();
    const indent = before.match(/^[ \t]*/)[0] + (before.endsWith(":") ? "    " : "");
    // No newer call edits a text area and leaves Undo working.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });
  area.addEventListener("scroll", follow);
  return { number, pointAt };
}
