// My lists, kept in this browser. Each has a key of its own, so that two tabs lose nothing.

import { device } from "../memory.js";

const PREFIX = "list:";

/** Each is `{id, name, entries, language, edited}`, latest first. */
export const savedLists = () =>
  device
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map(device.get)
    .filter((list) => Array.isArray(list?.entries))
    .sort((one, other) => other.edited - one.edited);

export const savedList = (id) => device.get(PREFIX + id);

/** Returns whether the browser had room for it. */
export function saveList(list) {
  const kept = device.set(PREFIX + list.id, { ...list, edited: Date.now() });
  changed();
  return kept;
}

export function deleteList(id) {
  device.set(PREFIX + id, null);
  changed();
}

/** Run `show` now, and whenever this tab or another changes a list. */
export function watchLists(show) {
  for (const name of ["lists", "storage", "pageshow"]) addEventListener(name, () => show(savedLists()));
  show(savedLists());
}

const changed = () => dispatchEvent(new Event("lists"));

/** A list as the fields of a request. */
export function fieldsOf({ entries, language }) {
  const filled = entries.filter(({ word }) => word.trim());
  return { entries: filled.map(({ word, clue }) => (clue ? { word, clue } : { word })), language };
}

/** Tabs under a heading, which the reader and every spreadsheet take without guessing. */
export function asFile(list) {
  const row = (cells) => cells.map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join("\t");
  const rows = fieldsOf(list).entries.map(({ word, clue = "" }) => row([word, clue].map((cell) => cell.replace(/\s+/g, " "))));
  return new Blob([["word\tclue", ...rows, ""].join("\r\n")], { type: "text/plain;charset=utf-8" });
}
