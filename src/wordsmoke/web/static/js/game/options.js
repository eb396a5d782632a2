// The choices that every way of starting a game shares.

import { $$, el } from "../dom.js";
import { showRelevantParts } from "../forms.js";
import { device } from "../memory.js";
import { showSample } from "./drawings.js";
import { offerChoicesThatNeedVoice } from "./speech.js";

export function prepareOptions(form) {
  const { art, rules } = form.elements;
  for (const radio of $$("[name=art]", form)) {
    const picture = el("div.picture", { "aria-hidden": true });
    radio.after(picture);
    showSample(picture, radio.value);
    // A school that has banned the gallows should have to say so only once.
    radio.addEventListener("change", () => device.set("art", radio.value));
  }
  const usual = () => {
    art.value = "snowman";
    art.value = device.get("art") ?? art.value;
  };
  usual();
  rules.addEventListener("change", () => {
    usual();
    art.value = rules.selectedOptions[0].dataset.art ?? art.value;
  });
  offerChoicesThatNeedVoice(form);
  showRelevantParts(form);
}
