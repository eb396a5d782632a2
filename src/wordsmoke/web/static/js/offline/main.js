// The one-page game. Its pack is in the page, or else in its link.

import { $, announce } from "../dom.js";
import { gameSession } from "../game/session.js";
import { shield } from "../game/shield.js";
import { tr } from "../locale.js";
import { current } from "./current.js";
import { showReport } from "./report.js";

const CONFIRM_MS = 5000;

/** For the next pupil on a shared device. The button asks, as a sandboxed frame has no `confirm`. */
function offerRestart(button, open) {
  let timer = null;
  const disarm = () => {
    clearTimeout(timer);
    timer = null;
    button.textContent = tr("New game");
  };
  button.addEventListener("click", () => {
    if (timer === null) {
      timer = setTimeout(disarm, CONFIRM_MS);
      announce((button.textContent = tr("Start again?")));
      return shield();
    }
    disarm();
    current.restart();
    $("#game").hidden = true; // so that the screen does not take it for the same round
    open(current.view());
  });
}

addEventListener("hashchange", () => location.reload());
try {
  current.open(document.body.dataset.pack || location.hash.slice(1), showReport);
  const open = gameSession();
  open(current.view());
  offerRestart($("#leave"), open);
} catch {
  $("#game").hidden = true;
  $("#damaged").hidden = false;
}
