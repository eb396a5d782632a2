// When a tap changes the screen, the second half of a double tap must not land on what appears.

import { el } from "../dom.js";

const SHIELD_MS = 500;
const cover = el("div.shield");
let timer;
let byPointer = false;

addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);
cover.addEventListener("mousedown", (event) => event.preventDefault()); // which would take the focus

export function shield() {
  if (!byPointer) return;
  document.body.append(cover);
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), SHIELD_MS);
}
