// The Copy button beside a link.

import { $, $$, announce } from "./dom.js";

export function prepareCopying() {
  for (const button of $$(".copy button")) button.addEventListener("click", () => copy(button));
}

async function copy(button) {
  const field = $("input", button.parentElement);
  field.select();
  // The clipboard API is missing on plain http, which is how a classroom server is reached.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  announce("Copied.");
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}
