// Bringing a list: paste, upload or drop it, see how it was read, and correct it.

import { $, $$, announce, counted } from "../dom.js";
import { attempt } from "../forms.js";
import { tab } from "../memory.js";
import { corrections } from "./corrections.js";
import { entryTable } from "./entries.js";
import { showOverrides, showQuestion, showReading, upload } from "./reading.js";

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
  let source, chosen, corrected;
  let unread = false;
  const showEntries = entryTable(keep);

  function keep() {
    tab.set("list", list);
    $("#reading-title").textContent = counted(fieldsOf(list).entries.length, "word");
  }

  function show() {
    showReading(list);
    showEntries(list.entries);
    keep();
    $("#reading").hidden = false;
  }

  async function read() {
    [list, unread] = [null, false];
    tab.set("list", null);
    $("#question").hidden = true;
    try {
      const reply = await upload(source, { language: form.elements.language.value, ...chosen });
      if (reply.question) return showQuestion(reply, readAs);
      list = { ...reply, entries: corrected(reply.entries) };
      show();
      announce(`Read ${$("#reading-title").textContent}.`, ...list.warnings);
    } finally {
      $("#reading").hidden = !list;
      showOverrides(list, chosen, readAs);
    }
  }

  function readAs(option, value) {
    if ($("#source").hasAttribute("aria-busy")) return;
    // Another separator or encoding may give other groups.
    Object.assign(chosen, { [option]: value }, ["separator", "encoding"].includes(option) && { group: [] });
    attempt($("#source"), read);
  }

  function readNew(blob) {
    [source, chosen, corrected] = [blob, {}, corrections()];
    return attempt($("#source"), read);
  }

  const readPasted = () => readNew(new Blob([$("#pasted").value]));
  $("#pasted").addEventListener("input", () => (unread = true));
  $("#read").addEventListener("click", () => {
    // After an upload or a refresh the box is empty, and reading it would throw the list away.
    if (list && !$("#pasted").value.trim()) $("#reading-title").focus();
    else readPasted();
  });
  onFile(readNew);
  for (const control of $$("[data-option]")) {
    control.addEventListener("change", () => readAs(control.dataset.option, control.value));
    // Enter would otherwise submit the form, and start a game on the old reading.
    control.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || control.tagName !== "INPUT") return;
      event.preventDefault();
      readAs(control.dataset.option, control.value);
    });
  }
  if (list) show();

  return async function currentList() {
    if (unread && $("#pasted").value.trim()) {
      await readPasted();
      const doubtful = list?.warnings.length > 0;
      if (doubtful) throw new Error("Check how your list was read, then press the button again.");
    }
    if (!list) throw new Error(source ? "The list has not been read yet: see the note on it." : "Paste or upload a list first.");
    const fields = fieldsOf(list);
    if (!fields.entries.length) throw new Error("The list has no words left. Add one, or bring another list.");
    return fields;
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
