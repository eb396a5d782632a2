// The real keyboard. Letters are read from a text field, never from key codes, so that dead keys
// and input methods have finished composing before anything counts as a guess.

import { $ } from "../dom.js";

const COMPOSING_KEYS = ["Dead", "Process"];
const HABIT_MS = 700;

// Some players press Enter after every letter. One that is still to come must not skip the secret.
let hasHabit = false;
let enterIsDue = false;
let ignoreEnterUntil = 0;

export function focusAfterHabit(target) {
  ignoreEnterUntil = performance.now() + HABIT_MS;
  target.focus({ preventScroll: true });
}

function watchEnter(event) {
  if (event.key !== "Enter") return;
  const isHabit = enterIsDue || event.repeat || performance.now() < ignoreEnterUntil;
  if (isHabit && event.target.closest("#ending")) event.preventDefault();
  hasHabit ||= event.target.id === "letter";
  enterIsDue = false;
}

export function listenForTyping(form, onGuess) {
  const [letter, whole] = [$("#letter", form), $("#whole", form)];

  function takeLetter() {
    const text = letter.value;
    if (!text) return;
    letter.value = "";
    enterIsDue = hasHabit;
    if ((text.match(/\p{L}/gu) ?? []).length <= 1 || whole.offsetParent === null) return onGuess(text);
    // A paste or an input method gave several letters. That costs a life if wrong, so ask first.
    whole.value = text;
    whole.focus();
  }

  letter.addEventListener("input", (event) => event.isComposing || takeLetter());
  letter.addEventListener("compositionend", takeLetter);
  letter.addEventListener("keydown", (event) => {
    // Enter after a letter is a habit, and would otherwise submit the field for the whole word.
    if (event.key === "Enter" || (event.repeat && event.key.length === 1)) event.preventDefault();
  });

  // Not on "submit", which a sandboxed frame never fires. Enter in the field clicks this button.
  $("button.whole", form).addEventListener("click", (event) => {
    event.preventDefault();
    if (!whole.value.trim()) return whole.focus();
    onGuess(whole.value);
    whole.value = "";
    focusLetter();
  });

  document.addEventListener("keydown", watchEnter);

  // Typing anywhere on the page goes to the field.
  document.addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const typed = COMPOSING_KEYS.includes(event.key) || (/^\S$/u.test(event.key) && !shortcut);
    if (typed && !event.repeat && !event.target.matches("input, select, textarea")) letter.focus({ preventScroll: true });
  });
}

/** Not on a touch screen, where the device's keyboard would cover the game. */
export function focusLetter() {
  const field = matchMedia("(pointer: fine)").matches ? "#letter" : "#game-title";
  $(field).focus({ preventScroll: true });
}
