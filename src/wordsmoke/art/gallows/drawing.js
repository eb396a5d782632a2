export function gallows(svg, lives, { $$, set }) {
  const LAST_MISS_AND_LIMBS = 7;
  const clamp = (value) => Math.min(1, Math.max(0, value));
  // With lives to spare, the frame is built first. With more still, a stroke takes several misses.
  const frame = $$(".frame", svg);
  const strokes = [...frame, ...$$(".limb", svg)];
  const standing = Math.max(0, frame.length - Math.max(0, lives - LAST_MISS_AND_LIMBS));
  return ({ misses }) => {
    const share = lives === 1 ? misses : clamp(misses / (lives - 1));
    const drawn = standing + share * (strokes.length - standing);
    strokes.forEach((stroke, index) => set(stroke, { "--drawn": clamp(drawn - index) }));
    svg.classList.toggle("has-beam", drawn >= 2);
    svg.classList.toggle("has-head", drawn >= frame.length + 1);
  };
}
