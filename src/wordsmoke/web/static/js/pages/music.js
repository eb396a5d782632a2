import { post, request } from "../api.js";
import { $, $$, el, fill } from "../dom.js";
import { attempt, onSubmit, values } from "../forms.js";

const [form, audio, stave] = [$("form"), $("audio"), $("#stave")];
let noteSeconds;

const tuneOf = (fields) => ({ ...fields, note_ms: Number($("#speed").value) });
const file = async (kind, tune) => (await request("POST", `music.${kind}`, JSON.stringify(tune))).blob();

async function showNotes(tune) {
  fill(stave);
  const { notes, note_seconds } = await post("music", tune);
  const octaves = notes.map((note) => Math.log2(note.hertz));
  const [low, high] = [Math.min(...octaves), Math.max(...octaves)];
  const height = (index) => (high > low ? (octaves[index] - low) / (high - low) : 0.5);
  fill(stave, notes.map((note, index) => el("li", { "--height": height(index) }, el("b.tile", note.letter), el("small", note.name))));
  noteSeconds = note_seconds;
}

function follow() {
  const playing = audio.paused ? -1 : Math.floor(audio.currentTime / noteSeconds);
  $$(".tile", stave).forEach((tile, index) => tile.classList.toggle("lit", index === playing));
  const note = stave.children[playing];
  if (note) stave.scrollLeft = note.offsetLeft - stave.offsetLeft - stave.clientWidth / 2;
  if (!audio.paused) requestAnimationFrame(follow);
}

async function play(tune) {
  URL.revokeObjectURL(audio.src);
  audio.src = URL.createObjectURL(await file("wav", tune));
  await audio.play();
  follow();
}

async function download(kind, tune) {
  const href = URL.createObjectURL(await file(kind, tune));
  el("a", { href, download: `${tune.text.trim().slice(0, 40)}.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

onSubmit(form, async (fields, button) => {
  audio.load(); // stops any tune; and Safari plays later only if it is touched during the click
  const tune = tuneOf(fields);
  await showNotes(tune);
  await (button === "play" ? play(tune) : download(button, tune));
});
$("#stop").addEventListener("click", () => audio.pause());
$("#loop").addEventListener("change", ({ target }) => (audio.loop = target.checked));
attempt(form, () => showNotes(tuneOf(values(form))));
