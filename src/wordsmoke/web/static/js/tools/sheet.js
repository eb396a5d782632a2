// A character's sheet, with its name and whether to keep it.

import { el } from "../dom.js";
import { figures } from "../widgets.js";
import { diceShown } from "./dice.js";

const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const heading = (key) => key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

function characteristic(name, roll, modifier) {
  const score = el("strong", roll.total, modifier !== undefined && el("span.modifier", signed(modifier)));
  return el("li", el("b", name), score, diceShown(roll), el("small", roll.rarity));
}

/** `game` has the `title` and `source` of the character's game. `edited` gets the name and whether to keep. */
export function sheet(character, game, { kept, nameLimit, edited }) {
  const name = el("input", { maxlength: nameLimit, autocomplete: "off", spellcheck: false, dir: "auto", enterkeyhint: "done" });
  const keep = el("input", { type: "checkbox" });
  const printedName = el("p.printed-name", { dir: "auto" }, character.name);
  name.value = character.name;
  keep.checked = kept;

  const rolls = Object.entries(character.rolls).map(([key, roll]) => characteristic(key, roll, character.modifiers[key]));
  const derived = Object.entries({ total: character.total, ...character.figures }).map(([key, value]) => [heading(key), value ?? "none"]);
  const article = el(
    "article.card.character",
    el("div.naming", el("label", "Name", name), el("label.check", keep, "Keep")),
    printedName,
    el("ul.sheet", { "--letters": Math.max(...Object.keys(character.rolls).map((key) => key.length)) }, rolls),
    el("dl.figures", figures(Object.fromEntries(derived))),
    el("p.aside", el("b", `${game.title}. `), game.source),
  );
  article.classList.toggle("kept", kept);
  article.addEventListener("input", ({ target }) => {
    // Whoever names a character would be sorry to lose it at the next roll.
    if (target === name && name.value.trim()) keep.checked = true;
    printedName.textContent = name.value;
    keep.checked = edited(name.value, keep.checked);
    article.classList.toggle("kept", keep.checked);
  });
  return article;
}
