// A copy of Python's memory with the application imported, so that a later start can skip all that.
// Each browser makes its own: the layout depends on its WebAssembly, and the download stays small.
// It is only a cache, so a failure to read or write it is ignored.

import { result, transact } from "./database.js";
import { ARCHIVES } from "./parts.js";

const NAME = "wordsmoke-snapshot";
const KEY = JSON.stringify(ARCHIVES); // their names change with their contents

export const findSnapshot = () => transact(NAME, "readonly", (table) => result(table.get(KEY))).catch(() => null);

/** In place of any other. With no snapshot, it only forgets. */
export const keepSnapshot = (snapshot) =>
  transact(NAME, "readwrite", (table) => {
    table.clear();
    if (snapshot) table.put(snapshot, KEY);
  }).catch(() => {});
