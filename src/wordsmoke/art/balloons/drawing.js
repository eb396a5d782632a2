export function balloons(svg, lives, { $, multiply, set }) {
  const COLOURS = ["#f07a72", "#f2cd60", "#7fb7d9", "#7ccf8a", "#b79df0", "#f5a742", "#f2a0c8"];
  const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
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
  return ({ misses }) => {
    bunch.forEach((balloon, index) => balloon.classList.toggle("gone", index >= lives - misses));
  };
}
