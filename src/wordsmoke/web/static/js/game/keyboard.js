// The keyboard on the screen.

import { el, fill, set } from "../dom.js";
import { direction } from "./board.js";

const STATES = { hit: "in the word", miss: "not in the word", hinted: "suggested" };

export function mountKeyboard(holder, game, onGuess) {
  // The calculator hides spaces too.
  const keys = [...game.keyboard, ...(game.rules === "hp41" ? " " : "")];
  const buttons = keys.map((key) => {
    const button = el("button", { type: "button" }, key.trim() || "space");
    button.addEventListener("click", () => onGuess(key));
    return button;
  });
  fill(set(holder, { dir: direction(game) }), buttons);

  // A used key stays enabled: disabling it would throw away the keyboard user's place.
  return ({ hits, missed }, hint) =>
    keys.forEach((key, index) => {
      const state = hits.includes(key) ? "hit" : missed.includes(key) ? "miss" : key === hint ? "hinted" : "";
      const button = buttons[index];
      button.className = `${state} ${key === " " ? "wide" : ""}`.trim();
      set(button, { "aria-label": state ? `${button.textContent}, ${STATES[state]}` : button.textContent });
    });
}
