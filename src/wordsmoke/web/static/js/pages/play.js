import { post } from "../api.js";
import { $ } from "../dom.js";
import { findGame } from "../find.js";
import { attempt, onSubmit, values } from "../forms.js";
import { prepareOptions } from "../game/options.js";
import { gameSession } from "../game/session.js";
import { shield } from "../game/shield.js";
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
  shield();
  $("#setup h1").focus();
}

async function start({ players, ...fields }) {
  play(await post("games", { ...fields, once: true }));
  form.elements.secret.value = form.elements.clue.value = "";
  showTyping(false);
}

function showTyping(shown) {
  $("#peek").checked = shown;
  form.elements.secret.classList.toggle("masked", !shown);
}

/** "Play now" goes by the choices made last time. */
async function openFirstScreen() {
  if (location.hash === "#now") {
    history.replaceState(null, "", location.pathname + location.search);
    await attempt(form, () => start(values(form)));
    $("#setup").hidden = !$("#game").hidden;
    return;
  }
  const current = await findGame(tab.get("game")).catch(() => null);
  if (current) play(current);
  else attempt(form, showSetup);
}

prepareOptions(form);
onSubmit(form, start);
$("#peek").addEventListener("change", ({ target }) => showTyping(target.checked));
$("#leave").addEventListener("click", leave);
openFirstScreen();
