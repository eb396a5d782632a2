// Showing how the server read a list, or the question that it has about it.

import { $, counted, el, fill } from "../dom.js";

const SKIPPED_SHOWN = 200;

export function showReading(reading, chosen) {
  const { name, format, encoding, notes, warnings, skipped, columns } = reading;
  const facts = [`${name}, read as ${format}`, encoding, ...notes];
  $("#how-read").textContent = facts.filter(Boolean).join(" · ");
  fill($("#warnings"), warnings.map((warning) => el("li", warning)));

  $("#skipped").hidden = skipped.length === 0;
  $("#skipped").open = skipped.some((line) => !line.routine);
  $("#skipped summary").textContent = `${counted(skipped.length, "line")} left out`;
  const describe = ({ line, text, reason }) => el("li", `Line ${line}, `, el("q", { dir: "auto" }, text), `: ${reason}`);
  const rest = skipped.length - SKIPPED_SHOWN;
  fill($("#skipped ul"), skipped.slice(0, SKIPPED_SHOWN).map(describe), rest > 0 && el("li", `and ${counted(rest, "other")}`));

  const column = fill(
    $("[data-option=column]"),
    el("option", { value: "" }, "Automatic"),
    columns.map((heading, index) => el("option", { value: index + 1 }, heading || `Column ${index + 1}`)),
    el("option", { value: "all" }, "Every cell is a word"),
  );
  column.value = chosen.column === "all" ? "all" : chosen.column ? reading.word_column : "";
  for (const option of ["separator", "encoding"]) $(`[data-option=${option}]`).value = chosen[option] ?? "";
}

export function showQuestion({ question, option, choices }, onAnswer) {
  const button = (choice) => {
    const node = el("button.small", { type: "button" }, `${option}: ${choice}`);
    node.addEventListener("click", () => onAnswer(option, choice));
    return node;
  };
  $("#question p").textContent = question;
  fill($("#question .actions"), choices.map(button));
  $("#question").hidden = false;
  $("#question button")?.focus();
}
