// A table that sorts by any column, and keeps its order and the focus as its rows change.

import { $, $$, el, fill, set } from "../dom.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const compare = (one, other) => (typeof one === "string" ? collator.compare(one, other) : other - one);

/** A column is `{heading, cell(item), by(item)}`. Text sorts upwards at first, and numbers downwards.
 * The function returned shows items. A row is built again only for a new object. */
export function sortableTable(holder, columns) {
  const rows = new WeakMap();
  let [items, chosen, reversed] = [[], null, false];

  function heading(column) {
    const button = el("button.sort", { type: "button" }, column.heading);
    const cell = el("th", { scope: "col" }, button);
    button.addEventListener("click", () => {
      [chosen, reversed] = [column, chosen === column && !reversed];
      for (const other of $$("[aria-sort]", holder)) other.removeAttribute("aria-sort");
      set(cell, { "aria-sort": (column === columns[0]) !== reversed ? "ascending" : "descending" });
      show(items);
    });
    return cell;
  }

  function row(item) {
    const cell = (column, index) => (index ? el("td", column.cell(item)) : el("th", { scope: "row" }, column.cell(item)));
    if (!rows.has(item)) rows.set(item, el("tr", columns.map(cell)));
    return rows.get(item);
  }

  function show(latest) {
    items = latest;
    const order = (one, other) => (chosen ? compare(chosen.by(one), chosen.by(other)) * (reversed ? -1 : 1) : 0);
    const [body, wanted] = [$("tbody", holder), [...items].sort(order).map(row)];
    const focused = $(":focus", body)?.textContent;
    const kept = new Set(wanted);
    for (const old of [...body.rows]) if (!kept.has(old)) old.remove();
    // Rows that are in place are left alone, so that a screen reader does not lose its place.
    let next = body.firstChild;
    for (const one of wanted) next = one === next ? next.nextSibling : body.insertBefore(one, next).nextSibling;
    if (focused) $$("button", body).find((button) => button.textContent === focused)?.focus({ preventScroll: true });
  }

  fill(holder, el("table", el("thead", el("tr", columns.map(heading))), el("tbody")));
  return show;
}
