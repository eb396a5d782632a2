// Choosing the words to search: the dictionary, or a list of the user's.

import { el } from "../dom.js";
import { keptList } from "../words/editor.js";

/** Add the user's lists to `menu`. Gives a function that fetches the chosen one's fields. */
export async function listMenu(menu) {
  const list = keptList();
  if (list) menu.append(el("option", { value: "own" }, "Your words"));
  return async () => (menu.value ? { entries: list.entries.map(({ word }) => ({ word })), language: list.language } : {});
}
