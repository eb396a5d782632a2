// Showing a drawing. Its script prepares the SVG for a number of lives, and returns how to show a scene.

import * as DRAWINGS from "../art.js";
import { $, $$, set } from "../dom.js";

const SAMPLE_LIVES = 7;

function multiply(part, count) {
  const copies = Array.from({ length: count }, () => part.cloneNode(true));
  part.replaceWith(...copies);
  return copies;
}

const templateOf = (art) => document.getElementById(`art-${art}`);

/** Put a drawing in `holder`. The function returned shows a scene: `{misses, detail, status}`. */
export function mountDrawing(holder, art, lives) {
  holder.replaceChildren(templateOf(art).content.cloneNode(true));
  const svg = $("svg", holder);
  const show = DRAWINGS[art](svg, lives, { $, $$, multiply, set });
  return (scene) => {
    set(svg, { "--gone": scene.misses / lives });
    svg.classList.toggle("won", scene.status === "won");
    svg.classList.toggle("lost", scene.status === "lost");
    show(scene);
  };
}

export const sampleScene = (art) => JSON.parse(templateOf(art).dataset.sample);

/** A drawing at its most inviting. */
export const showSample = (holder, art) => mountDrawing(holder, art, SAMPLE_LIVES)(sampleScene(art));
