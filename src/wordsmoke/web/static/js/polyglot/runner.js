// A polyglot at work. Each request runs a slice of it, and hands back the state for the next.

import { persistently, post } from "../api.js";
import { $, fill, sentence, set } from "../dom.js";
import { downloads, legend, showFile } from "./file.js";

const MOST_KEPT = 120_000; // characters of output
const PROGRESS = { running: "Running…", waiting: "Waiting for input.", ended: "The program has ended.", stopped: "Stopped.", failed: "" };

/** What a terminal would show. Of its escapes, only erasing the screen is obeyed. */
const onScreen = (text) => text.split(/\x1b\[[12]J/).pop().replace(/\x1b\[[\d;]*[A-Za-z]|[\0-\b\v-\x1f]/g, "");

/** With `secretFirst`, the first line typed is hidden. Returns `load(program, stem)` and `stop()`. */
export function runner(root, { secretFirst = false } = {}) {
  const form = $("form", root);
  const [screen, error, file] = [".console", ".error", ".woven"].map((part) => $(part, root));
  const { line } = form.elements;
  let program = null;
  let run = null; // replacing it abandons the requests of the last

  const hidesTyping = () => secretFirst && run.lines === 0;

  function show() {
    const { status } = run;
    const live = status === "running" || status === "waiting";
    screen.textContent = onScreen(run.text);
    screen.scrollTop = screen.scrollHeight;
    root.dataset.status = status;
    $(".run-status", root).textContent = PROGRESS[status];
    $(".stop", root).hidden = status !== "running";
    $(".finish", root)?.toggleAttribute("hidden", status !== "waiting");
    if (!live && form.contains(document.activeElement)) $(".again", root).focus({ preventScroll: true });
    line.disabled = $(".primary", form).disabled = !live;
    line.classList.toggle("masked", hidesTyping());
    if (secretFirst) $(".asks", root).textContent = hidesTyping() ? "Your secret" : "Your guess";
  }

  /** Run until the program ends, or wants more than has been typed ahead. */
  async function advance(mine) {
    do {
      const { echo = "", ...input } = (mine.status === "waiting" && mine.typed.shift()) || {};
      mine.text += echo;
      mine.status = "running";
      show();
      const asked = { program, language: mine.language, state: mine.state, ...input };
      const reply = await persistently(() => post("run", asked)).catch(({ message }) => ({ output: "", status: "failed", fault: message }));
      if (run !== mine) return;
      Object.assign(mine, { state: reply.state, status: reply.status, text: (mine.text + reply.output).slice(-MOST_KEPT) });
      error.textContent = reply.fault ? sentence(reply.fault) : "";
    } while (mine.status === "running" || (mine.status === "waiting" && mine.typed.length));
    show();
  }

  function start() {
    if (program === null) return;
    const language = $(".switch :checked", root).value;
    run = { language, state: null, status: "running", text: "", typed: [], lines: 0 };
    line.value = error.textContent = "";
    set(file, { "data-lit": language, "aria-label": legend(program, language) });
    $(".which-half", root).textContent = `${legend(program, language)} A space shows as ·, a tab as → and a line end as ¶.`;
    advance(run);
  }

  function stop() {
    if (!run) return;
    run = { ...run, status: "stopped" };
    show();
  }

  function give(input) {
    run.typed.push(input);
    run.lines++;
    if (run.status === "waiting") advance(run);
    else show();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!run || (secretFirst && !line.value)) return; // a double tap must not make an empty secret
    const input = `${line.value}\n`;
    line.value = "";
    give({ input, echo: hidesTyping() ? "\n" : input });
    line.focus({ preventScroll: true });
  });
  $(".switch", root).addEventListener("change", start);
  $(".again", root).addEventListener("click", start);
  $(".stop", root).addEventListener("click", stop);
  $(".finish", root)?.addEventListener("click", () => give({ end_input: true }));

  function load(text, stem) {
    program = text;
    showFile(file, program);
    fill($(".downloads", root), downloads(program, stem));
    start();
  }
  return { load, stop };
}
