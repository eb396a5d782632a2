// Showing how the server read a list, or the question that it has about it.

import { $, counted, el, fill } from "../dom.js";

const SKIPPED_SHOWN = 200;

/** The reader speaks of command-line flags, which are fields here. */
export const withoutFlags = (message) => message.replace(/--(column|separator|encoding|language)/g, "$1");

export function showReading(reading) {
  const { name, format, encoding, notes, warnings, skipped } = reading;
  const facts = [`Read ${name}`, `format: ${format}`, encoding, ...notes];
  $("#how-read").textContent = withoutFlags(facts.filter(Boolean).join(" · "));
  fill($("#warnings"), warnings.map((warning) => el("li", withoutFlags(warning))));

  $("#skipped").hidden = skipped.length === 0;
  $("#skipped").open = skipped.some((line) => !line.routine);
  $("#skipped summary").textContent = `${counted(skipped.length, "line")} left out`;
  const describe = ({ line, text, reason }) => el("li", `Line ${line}, `, el("q", { dir: "auto" }, text), `: ${reason}`);
  const rest = skipped.length - SKIPPED_SHOWN;
  fill($("#skipped ul"), skipped.slice(0, SKIPPED_SHOWN).map(describe), rest > 0 && el("li", `and ${counted(rest, "other")}`));
}

/** The fields that overrule the reader. `reading` is null if there is none yet. */
export function showOverrides(reading, chosen) {
  const columns = reading?.columns ?? [];
  const column = fill(
    $("[data-option=column]"),
    el("option", { value: "" }, "Automatic"),
    columns.map((heading, index) => el("option", { value: index + 1 }, heading || `Column ${index + 1}`)),
    el("option", { value: "all" }, "Every cell is a word"),
  );
  column.value = !chosen.column || chosen.column === "all" ? (chosen.column ?? "") : reading?.word_column;
  $("#reread").hidden = false;
  $("#reread").open ||= reading?.warnings.length > 0;
  for (const option of ["separator", "encoding"]) $(`[data-option=${option}]`).value = chosen[option] ?? "";
}

export function showQuestion({ question, option, choices }, onAnswer) {
  const button = (choice) => {
    const node = el("button.small", { type: "button" }, `${option}: ${choice}`);
    node.addEventListener("click", () => onAnswer(option, choice));
    return node;
  };
  $("#question p").textContent = withoutFlags(question);
  fill($("#question .actions"), choices.map(button));
  $("#question").hidden = false;
  $("#question button")?.focus();
}
