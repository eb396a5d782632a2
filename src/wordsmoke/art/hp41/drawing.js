export function hp41(svg, lives, { $, multiply, set }) {
  const cells = multiply($(".cell", svg), 12);
  cells.forEach((cell, index) => set(cell, { transform: `translate(${index * 22.9} 0) skewX(-5)` }));
  return ({ misses, detail }) => {
    cells.forEach((cell, index) => {
      for (const path of cell.children) path.classList.toggle("lit", detail[index].includes(path.dataset.segment));
    });
    $(".annunciator", svg).textContent = `LIVES ${lives - misses}`;
  };
}
