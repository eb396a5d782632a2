import { post } from "../api.js";
import { $, fill } from "../dom.js";
import { attempt, onSubmit } from "../forms.js";
import { prepareOptions } from "../game/options.js";
import { findGame, gameSession } from "../game/session.js";
import { device, tab } from "../memory.js";

const form = $("#setup form");
const open = gameSession();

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
  $("#unfinished").hidden = game?.status !== "playing";
  $("#unfinished button").onclick = () => play(game);
}

function leave() {
  attempt(form, showSetup);
  $("#setup h1").focus();
}

function offerThemesByLanguage() {
  const [language, theme] = [$("#theme-language"), form.elements.theme];
  const themes = [...theme.options];
  const update = () => {
    fill(theme, themes.filter((option) => option.dataset.language === language.value)).selectedIndex = 0;
  };
  language.addEventListener("change", update);
  update();
}

offerThemesByLanguage();
prepareOptions(form);
onSubmit(form, async ({ players, ...fields }) => {
  play(await post("games", fields));
  form.elements.secret.value = form.elements.clue.value = "";
});
$("#peek").addEventListener("change", ({ target }) => form.elements.secret.classList.toggle("masked", !target.checked));
$("#leave").addEventListener("click", leave);
$("#again").addEventListener("click", leave);

const current = await findGame(tab.get("game")).catch(() => null);
if (current) play(current);
else attempt(form, showSetup);
