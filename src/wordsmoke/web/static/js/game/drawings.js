// The drawings. Each is prepared once for a number of lives, and returns how to show a state.

import { $, $$, set } from "../dom.js";

const COLOURS = ["#f07a72", "#f2cd60", "#7fb7d9", "#7ccf8a", "#b79df0", "#f5a742", "#f2a0c8"];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const LAST_MISS_AND_LIMBS = 7;

const clamp = (value) => Math.min(1, Math.max(0, value));

function multiply(part, count) {
  const copies = Array.from({ length: count }, () => part.cloneNode(true));
  part.replaceWith(...copies);
  return copies;
}

function gallows(svg, lives) {
  // With lives to spare, the frame is built first. With more still, a stroke takes several misses.
  const frame = $$(".frame", svg);
  const strokes = [...frame, ...$$(".limb", svg)];
  const standing = Math.max(0, frame.length - Math.max(0, lives - LAST_MISS_AND_LIMBS));
  return (misses) => {
    const share = lives === 1 ? misses : clamp(misses / (lives - 1));
    const drawn = standing + share * (strokes.length - standing);
    strokes.forEach((stroke, index) => set(stroke, { "--drawn": clamp(drawn - index) }));
    svg.classList.toggle("has-beam", drawn >= 2);
    svg.classList.toggle("has-head", drawn >= frame.length + 1);
    return `A gallows, with ${misses} of ${lives} parts of the drawing added.`;
  };
}

function snowman(_svg, lives) {
  return (misses) => `A snowman, ${Math.round((100 * misses) / lives)}% melted.`;
}

function flower(svg, lives) {
  const perLife = Math.ceil(5 / lives); // fewer than five petals do not make a flower
  const petals = multiply($(".petal", svg), lives * perLife);
  petals.forEach((petal, index) => {
    const scatter = ((index * 0.618 + 0.8) % 1) * 2 - 1;
    set(petal, {
      "--angle": `${(360 * (index + 0.5)) / petals.length}deg`,
      "--width": Math.min(1.25, 8 / petals.length + 0.1),
      "--x": `${scatter * 110 - 15}px`,
      "--y": `${152 + ((index * 7) % 4) * 7}px`,
      "--rest": `${75 + ((index * 13) % 30)}deg`,
    });
  });
  return (misses) => {
    petals.forEach((petal, index) => petal.classList.toggle("gone", index < misses * perLife));
    return `A flower with ${(lives - misses) * perLife} of its ${petals.length} petals.`;
  };
}

function balloons(svg, lives) {
  // They pack like the seeds of a sunflower, the outermost at the back and the first to go.
  const bunch = multiply($(".balloon", svg), lives).reverse();
  const size = Math.min(1.15, 2.7 / Math.sqrt(lives));
  bunch.forEach((balloon, index) => {
    const [reach, angle] = [size * Math.sqrt(index), index * GOLDEN_ANGLE + 0.9];
    const [x, y] = [29 * reach * Math.cos(angle), 15 * reach * Math.sin(angle) - 74 + 10 * size];
    set($(".string", balloon), { d: `M0 0Q${x * 0.6} ${y * 0.4} ${x} ${y}` });
    set($(".skin", balloon), {
      transform: `translate(${x} ${y}) rotate(${x / 3.5}) scale(${size})`,
      "--colour": COLOURS[index % COLOURS.length],
    });
  });
  return (misses) => {
    bunch.forEach((balloon, index) => balloon.classList.toggle("gone", index >= lives - misses));
    return `A fox holding ${lives - misses} of its ${lives} balloons.`;
  };
}

function hp41(svg, lives) {
  const cells = multiply($(".cell", svg), 12);
  cells.forEach((cell, index) => set(cell, { transform: `translate(${index * 22.9} 0) skewX(-5)` }));
  return (misses, display) => {
    cells.forEach((cell, index) => {
      for (const path of cell.children) path.classList.toggle("lit", display[index].includes(path.dataset.segment));
    });
    $(".annunciator", svg).textContent = `LIVES ${lives - misses}`;
    return `An HP-41 display: the board, a noose and a man after ${misses} of ${lives} misses.`;
  };
}

const DRAWINGS = { gallows, snowman, flower, balloons, hp41 };

// H_NGM_N with a noose and a man, as segments, for a calculator that is only on show.
const SAMPLE = ["bcefgh", "d", "bceflm", "acdefh", "bcefkl", "d", "bceflm", "", "", "", "abdefhi", "aghimn"];

/** Put a drawing in `holder`. The function returned shows a state, and describes it in words. */
export function mountDrawing(holder, art, lives) {
  const template = document.getElementById(`art-${art}`);
  if (template) holder.replaceChildren(template.content.cloneNode(true));
  const svg = $("svg", holder);
  const show = DRAWINGS[art](svg, lives);
  return ({ misses = 0, status = "playing", display = SAMPLE } = {}) => {
    set(svg, { "--gone": misses / lives });
    svg.classList.toggle("won", status === "won");
    svg.classList.toggle("lost", status === "lost");
    return show(misses, display);
  };
}

/** A drawing at its most inviting. */
export function showSample(holder, art) {
  mountDrawing(holder, art, 7)({ misses: art === "gallows" || art === "hp41" ? 6 : 0 });
}
