import { post } from "../api.js";
import { $, announce, counted, el, fill } from "../dom.js";
import { onSubmit } from "../forms.js";
import { meter, percent, table } from "../widgets.js";
import { keptList } from "../words/editor.js";

const form = $("form");
const list = keptList();

function showAdvice({ letter, chance, hit, runners_up, words, fitting, note }) {
  const odds = `${percent(chance)} to win, and ${percent(hit)} that it is there.`;
  const row = (choice) => [choice.letter, [percent(choice.chance), meter(choice.chance)], percent(choice.hit)];
  const chip = (word) => el("li", el("bdi", word.word), " ", el("small", percent(word.chance), !word.listed && ", unlisted"));
  fill(
    $("#advice"),
    el("div.best", el("b.tile.lit", { "aria-hidden": true }, letter), el("div", el("h2", `Guess ${letter}`), el("p", odds))),
    note && el("p.notice", note),
    runners_up.length > 0 && table(["Runner-up", "Chance to win", "Is there"], runners_up.map(row)),
    words.length > 0 && [el("h3", "Likeliest words"), el("ul.chips", words.map(chip))],
    el("p.aside.fitting", `${counted(fitting, "listed word fits", "listed words fit")}.`),
  ).hidden = false;
  announce(`Guess ${letter}.`, odds, note);
}

$("#list [value=own]").disabled = !list;
onSubmit(form, async (fields) => {
  $("#advice").hidden = true;
  showAdvice(await post("solve", { ...($("#list").value && list), ...fields }));
});
form.requestSubmit();
