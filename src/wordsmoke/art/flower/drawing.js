export function flower(svg, lives, { $, multiply, set }) {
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
  return ({ misses }) => {
    petals.forEach((petal, index) => petal.classList.toggle("gone", index < misses * perLife));
  };
}
