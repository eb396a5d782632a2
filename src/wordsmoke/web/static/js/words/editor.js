// Bringing a list: paste, upload or drop it, see how it was read, and correct it.

import { request } from "../api.js";
import { $, $$, announce, counted } from "../dom.js";
import { attempt } from "../forms.js";
import { tab } from "../memory.js";
import { entryTable } from "./entries.js";
import { showQuestion, showReading } from "./reading.js";

/** The list that this tab last read, as fields for the server; or null. */
export const keptList = () => fieldsOf(tab.get("list"));

function fieldsOf(list) {
  if (!list) return null;
  const entries = list.entries.filter(({ word }) => word.trim());
  return { entries: entries.map(({ word, clue }) => (clue ? { word, clue } : { word })), language: list.language };
}

/** The function returned gives the list as fields, first reading any text that was just pasted. */
export function listEditor(form) {
  let list = tab.get("list");
  let source, chosen;
  let unread = false;
  const showEntries = entryTable(keep);

  function keep() {
    tab.set("list", list);
    $("#reading-title").textContent = counted(fieldsOf(list).entries.length, "word");
  }

  function show() {
    showReading(list, chosen ?? {});
    showEntries(list.entries);
    keep();
    $("#reread").hidden = !source;
    $("#reading").hidden = false;
  }

  async function read() {
    const query = new URLSearchParams({ name: source.name ?? "", language: form.elements.language.value, ...chosen });
    const reply = await (await request("POST", `words?${query}`, source)).json();
    unread = false;
    $("#question").hidden = true;
    $("#reading").hidden = true;
    list = reply.question ? null : reply;
    if (reply.question) return showQuestion(reply, readAs);
    show();
    announce(`Read ${$("#reading-title").textContent}.`, ...list.warnings);
  }

  function readAs(option, value) {
    chosen[option] = value;
    attempt($("#source"), read);
  }

  function readNew(blob) {
    [source, chosen] = [blob, {}];
    return attempt($("#source"), async () => {
      [list, $("#reading").hidden] = [null, true];
      tab.set("list", null);
      await read();
    });
  }

  const readPasted = () => readNew(new Blob([$("#pasted").value]));
  $("#pasted").addEventListener("input", () => (unread = true));
  $("#read").addEventListener("click", readPasted);
  onFile(readNew);
  for (const control of $$("[data-option]")) {
    control.addEventListener("change", () => readAs(control.dataset.option, control.value));
  }
  if (list) show();

  return async function currentList() {
    if (unread && $("#pasted").value.trim()) {
      await readPasted();
      const doubtful = list && (list.warnings.length > 0 || list.skipped.some((line) => !line.routine));
      if (doubtful) throw new Error("Check how your list was read, then press the button again.");
    }
    if (!list) throw new Error("There are no words yet. Paste or upload a list first.");
    return fieldsOf(list);
  };
}

function onFile(read) {
  const [input, zone] = [$("#file"), $("#source")];
  input.addEventListener("change", async () => {
    if (input.files[0]) await read(input.files[0]);
    input.value = ""; // so that the same file, saved again, can be chosen again
  });
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("dropping");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    if (!event.dataTransfer.files[0]) return;
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  });
}
