import { post } from "../api.js";
import { diceShown, oddsChart } from "../dice.js";
import { $, announce, el, fill } from "../dom.js";
import { onSubmit } from "../forms.js";
import { figures } from "../widgets.js";

const [rolling, charting] = [$("#rolling"), $("#charting")];

const characteristic = ([name, roll]) =>
  el("li", el("h2", name), el("strong", roll.total), diceShown(roll), el("small", roll.rarity));

onSubmit(rolling, async (fields) => {
  const [character] = await post("character", fields);
  const rolls = Object.entries(character.rolls);
  const { total, hit_points, damage_bonus, strike_rank, edition } = character;
  fill($("#sheet"), rolls.map(characteristic));
  fill($("#derived"), figures({ Total: total, "Hit points": hit_points, "Damage bonus": damage_bonus || "none", "Strike rank": strike_rank }));
  $("#edition").textContent = `Hit points, damage bonus and strike rank follow ${edition}.`;
  announce(rolls.map(([name, roll]) => `${name} ${roll.total}`).join(", "));
});

onSubmit(charting, async (fields, button) => {
  fill($("#thrown"));
  fill($("#odds"), oddsChart(await post("odds", fields)));
  if (button === "odds") announce($("#odds p").textContent);
  if (button !== "roll") return;
  const roll = await post("roll", fields);
  fill($("#thrown"), diceShown(roll), el("span.total", `= ${roll.total}`));
  announce(`Rolled ${roll.total}.`);
});

// On a control, the space bar keeps its usual job.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || event.target.matches("input, button, summary, .scroll")) return;
  event.preventDefault();
  rolling.requestSubmit();
});

rolling.requestSubmit();
charting.requestSubmit();
