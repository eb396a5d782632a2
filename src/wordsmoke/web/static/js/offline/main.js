// The one-page game. Its pack is in the page, or else in its link.

import { $ } from "../dom.js";
import { gameSession } from "../game/session.js";
import { keeper } from "./keeper.js";
import { showReport } from "./report.js";

$("#leave").hidden = true;
addEventListener("hashchange", () => location.reload());
try {
  keeper.open(document.body.dataset.pack || location.hash.slice(1), showReport);
  gameSession()(keeper.view());
} catch {
  $("#game").hidden = true;
  $("#damaged").hidden = false;
}
