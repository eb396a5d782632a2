import { get, post } from "../api.js";
import { $, counted, lastOfPath } from "../dom.js";
import { attempt, values } from "../forms.js";
import { showSample } from "../game/drawings.js";
import { findGame, gameSession } from "../game/session.js";
import { device, tab } from "../memory.js";

// The game's id stays out of the address bar, so passing this page's link on gives nothing away.
const invitation = lastOfPath();
const [door, form] = [$("#door"), $("#door form")];
const open = gameSession();
let earlier; // the game last played on this device, if any

function play(game) {
  tab.set(invitation, game.id);
  device.set(invitation, game.id);
  door.hidden = true;
  open(game);
  scrollTo(0, 0);
}

async function showDoor() {
  tab.set(invitation, null);
  [door.hidden, $("#game").hidden] = [false, true];
  const challenge = await get(`challenges/${invitation}`);
  showSample($("#welcome"), challenge.art);
  $("h1", door).textContent = challenge.title;
  $("#about").textContent = `${counted(challenge.rounds, "secret")} · ${counted(challenge.max_lives, "life", "lives")}`;
  earlier = await findGame(device.get(invitation));
  $("#returning").hidden = !earlier;
  $("#returning button").textContent = `Carry on as ${earlier?.nickname}`;
  $("#returning button").onclick = () => play(earlier);
  form.hidden = false;
  form.reset();
  form.elements.nickname.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (door.hasAttribute("aria-busy")) return;
  // One who comes back often types their nickname again instead of pressing "Carry on".
  if (form.elements.nickname.value.trim().toLowerCase() === earlier?.nickname.toLowerCase()) return play(earlier);
  attempt(door, async () => play(await post(`challenges/${invitation}/players`, values(form))));
});
$("#leave").textContent = "Change player";
$("#leave").addEventListener("click", () => attempt(door, showDoor));

attempt(door, async () => {
  const current = await findGame(tab.get(invitation));
  return current ? play(current) : showDoor();
});
