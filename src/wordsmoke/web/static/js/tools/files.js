// Files that a page hands over.

import { request } from "../api.js";
import { el } from "../dom.js";

export const fetchFile = async (path, fields) => (await request("POST", path, JSON.stringify(fields))).blob();

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
