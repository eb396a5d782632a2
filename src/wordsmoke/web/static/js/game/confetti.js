import { el } from "../dom.js";

const PIECES = 70;
const LASTS_MS = 2800;

export function celebrate() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const piece = () => el("i", { "--x": Math.random(), "--y": Math.random(), "--hue": Math.floor(360 * Math.random()) });
  const shower = el("div.confetti", { "aria-hidden": true }, Array.from({ length: PIECES }, piece));
  document.body.append(shower);
  setTimeout(() => shower.remove(), LASTS_MS);
}
