import { post } from "../api.js";
import { $ } from "../dom.js";
import { attempt, onSubmit } from "../forms.js";
import { prepareOptions } from "../game/options.js";
import { findGame, gameSession } from "../game/session.js";
import { device, tab } from "../memory.js";

const form = $("#setup form");
const open = gameSession(leave);

function play(game) {
  tab.set("game", game.id);
  device.set("game", game.id);
  $("#setup").hidden = true;
  open(game);
  scrollTo(0, 0);
}

async function showSetup() {
  tab.set("game", null);
  $("#game").hidden = $("#unfinished").hidden = true;
  $("#setup").hidden = false;
  const game = await findGame(device.get("game"));
  $("#unfinished").hidden = !game || (game.status !== "playing" && !game.has_next);
  $("#unfinished button").onclick = () => play(game);
}

function leave() {
  attempt(form, showSetup);
  $("#setup h1").focus();
}

prepareOptions(form);
onSubmit(form, async ({ players, ...fields }) => {
  play(await post("games", { ...fields, once: true }));
  form.elements.secret.value = form.elements.clue.value = "";
});
$("#peek").addEventListener("change", ({ target }) => form.elements.secret.classList.toggle("masked", !target.checked));
$("#leave").addEventListener("click", leave);

const current = await findGame(tab.get("game")).catch(() => null);
if (current) play(current);
else attempt(form, showSetup);
