// Setting a list's columns, and picking its groups, by clicking. Each click reads the file again.

import { $, el, fill } from "../dom.js";

const ROLES = { column: "Words", clue_column: "Clues", group_column: "Groups" };

export function button(label, onClick, attributes = {}) {
  const node = el("button.small", { type: "button", ...attributes }, label);
  node.addEventListener("click", onClick);
  return node;
}

const toggle = (label, pressed, onClick, attributes) => button(label, onClick, { "aria-pressed": pressed, ...attributes });

/** Fill `area` anew, leaving the keyboard on the button that it was on. */
function refill(area, ...children) {
  const place = [...area.querySelectorAll("button")].indexOf(document.activeElement);
  fill(area, ...children);
  area.querySelectorAll("button")[place]?.focus({ preventScroll: true });
}

/** If a choice of columns was refused, the buttons stay, so that it can be changed again. */
export function showColumns(reading, chosen, readAs) {
  if (!reading) {
    $("#columns").hidden ||= !chosen.column;
    return;
  }
  const { first_rows: rows, columns: names } = reading;
  const used = { column: reading.word_column, clue_column: reading.clue_column, group_column: reading.group_column };

  function choose(role, number) {
    const next = { ...used, [role]: used[role] === number && role !== "column" ? null : number };
    // A column has one use, so the one that had this column takes the place that is left.
    const other = Object.keys(ROLES).find((one) => one !== role && used[one] === number);
    if (other) next[other] = other === "group_column" ? null : used[role];
    next.column ??= [1, 2, 3].find((free) => !Object.values(next).includes(free));
    Object.assign(chosen, { clue_column: next.clue_column ?? "none", group_column: next.group_column ?? "none", group: [] });
    readAs("column", next.column);
  }

  function readAll() {
    Object.assign(chosen, { clue_column: "", group_column: "", group: [] });
    readAs("column", used.column ? "all" : chosen.column === "all" ? "" : 1);
  }

  function line(number) {
    const name = names[number - 1] || `Column ${number}`;
    const sample = rows.map((row) => row[number - 1]).filter(Boolean);
    const roles = Object.entries(ROLES).map(([role, label]) =>
      toggle(label, used[role] === number, () => choose(role, number), { "aria-label": `${label} in ${name}` }),
    );
    return sample.length > 0 && el("li", el("span", el("b", { dir: "auto" }, name), el("small", { dir: "auto" }, sample.join(" · "))), el("span", roles));
  }

  const lines = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, index) => line(index + 1)).filter(Boolean);
  refill($("#columns div"), el("ul", lines), toggle("Every cell is a word", !used.column, readAll));
  $("#columns").hidden = lines.length < 2;
}

export function showGroups({ groups }, chosen, readAs) {
  const picked = chosen.group ?? [];
  const flip = (name) => readAs("group", picked.includes(name) ? picked.filter((one) => one !== name) : [...picked, name]);
  $("#groups").hidden = groups.length < 2;
  refill(
    $("#groups div"),
    toggle("All", picked.length === 0, () => readAs("group", [])),
    groups.map(({ name, count }) => toggle([el("bdi", name), el("small", `(${count})`)], picked.includes(name), () => flip(name))),
  );
}
