// A polyglot's file: its two halves, its picture and its downloads.

import { el, fill } from "../dom.js";
import { download } from "../tools/files.js";

const MOST_SHOWN = 8000; // characters
const SIGNS = { " ": "·", "\t": "→", "\n": "¶" };

export const NAMES = { brainfuck: "Brainf*ck", whitespace: "Whitespace" };

export const halves = (program) => ({
  brainfuck: program.replace(/\s/g, ""),
  whitespace: program.replace(/\S/g, ""),
});

/** Blanks become signs in `<i>`, so that a style can light either half. */
export function showFile(box, program) {
  const runs = program.slice(0, MOST_SHOWN).match(/\s+|\S+/g) ?? [];
  const shown = runs.map((run) => (run.trim() ? run : el("i", run.replace(/\s/g, (blank) => SIGNS[blank]))));
  fill(box, shown, program.length > MOST_SHOWN && " …");
}

export function legend(program, language) {
  const [lit, all] = [halves(program)[language], program].map(({ length }) => length.toLocaleString("en"));
  const cut = program.length > MOST_SHOWN ? " Only the start is shown." : "";
  return `The lit half is ${NAMES[language]}: ${lit} of the file’s ${all} bytes.${cut}`;
}

export function downloads(program, stem) {
  const { brainfuck, whitespace } = halves(program);
  return Object.entries({ bs: program, b: brainfuck, ws: whitespace }).map(([extension, text]) => {
    const name = `${stem}.${extension}`;
    const button = el("button.small", { type: "button", "aria-label": `Download ${name}` }, `↓ ${name}`);
    button.addEventListener("click", () => download(new Blob([text], { type: "application/octet-stream" }), name));
    return button;
  });
}
