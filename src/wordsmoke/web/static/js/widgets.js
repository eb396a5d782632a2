// Small pieces that several pages show.

import { el } from "./dom.js";

/** Never 0% or 100% for what is only nearly so. */
export function percent(chance) {
  if (chance > 0 && chance < 1e-6) return "<0.0001%";
  const rounded = Number((100 * chance).toPrecision(3));
  return rounded === 100 && chance < 1 ? ">99.9%" : `${rounded}%`;
}

export const meter = (share) => el("span.meter", { "--share": `${100 * share}%` });

export const figures = (pairs) =>
  Object.entries(pairs).map(([name, value]) => el("div", el("dt", name), el("dd", value)));

/** The first cell of each row is its heading. */
export function table(headings, rows) {
  const row = ([first, ...rest]) =>
    el("tr", el("th", { scope: "row" }, first), rest.map((cell) => el("td", cell)));
  const head = el("tr", headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", el("thead", head), el("tbody", rows.map(row)));
}

export const scrolling = (label, content) =>
  el("div.scroll", { tabindex: 0, role: "group", "aria-label": label }, content);
