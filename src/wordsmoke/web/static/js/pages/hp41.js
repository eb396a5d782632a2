import { $, $$, counted, el, fill } from "../dom.js";
import { attempt, onSubmit } from "../forms.js";
import { calculator } from "../hp41/calculator.js";
import { beeper, display } from "../hp41/display.js";
import { keys } from "../hp41/keys.js";
import { download } from "../tools/files.js";
import { listMenu } from "../tools/word-list.js";

const FILE_NAMES = { listing: "programs.41", raw: "programs.raw" };

const [intro, desk, form] = [$("#hp41-intro"), $("#hp41-desk"), $("#hp41-programs")];
const machine = calculator(present, (error) => ($(".error", desk).textContent = error.message));
const showDisplay = display($("#hp41-display"));
const showKeys = keys($("#hp41"), machine.press);
const sound = beeper();
const chosenWords = listMenu($("#hp41-words"));

function present(reply) {
  $(".error", desk).textContent = reply.problem ?? "";
  showKeys(reply);
  sound(reply.tones);
  const registers = { ...reply.stack, ALPHA: reply.text };
  for (const cell of $$("[data-register]")) cell.textContent = registers[cell.dataset.register];
  fill($("#hp41-lines"), reply.lines.map(([text, current]) => el("li", current ? { "aria-current": "step" } : {}, text)));
  if (!reply.busy) for (const advice of $$("[data-stage]")) advice.hidden = advice.dataset.stage !== (reply.hangman ?? "none");
  return showDisplay(reply) + reply.seconds;
}

const showWarnings = (area, warnings) => fill($("ul.notice", area), warnings.map((warning) => el("li", warning)));

function goToCalculator() {
  $("#hp41").focus({ preventScroll: true });
  desk.scrollIntoView({ block: "nearest" });
}

async function loadHangman() {
  const { warnings } = await machine.change("hangman", chosenWords());
  showWarnings(intro, warnings);
  goToCalculator();
}

async function load(blob, name) {
  showWarnings(form, []);
  $("#hp41-loaded").textContent = "";
  const most = Number(form.dataset.maxBytes);
  if (blob.size > most) throw new Error(`That is larger than the limit of ${counted(most, "byte")}.`);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const file = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { loaded, warnings } = await machine.change("load", { file, name });
  $("#hp41-loaded").textContent = `Loaded ${counted(loaded, "line")}. R/S runs from the first.`;
  showWarnings(form, warnings);
  if (!warnings.length) goToCalculator();
}

$("#load-hangman").addEventListener("click", () => attempt(intro, loadHangman));
onSubmit(form, async ({ listing, current }, button) => {
  if (button in FILE_NAMES) return download(await machine.file(button, { current }), FILE_NAMES[button]);
  if (!listing) throw new Error("Paste a listing first, or upload one.");
  return load(new Blob([listing]), "Your listing");
});
$("[type=file]", form).addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await attempt(form, () => load(file, file.name));
  target.value = ""; // so that the same file, saved again, can be chosen again
});
$("#hp41-clear").addEventListener("click", () => {
  if (confirm("Clear every program, register and file?")) attempt(desk, machine.clear);
});
attempt(desk, () => machine.change("keys", {}));
