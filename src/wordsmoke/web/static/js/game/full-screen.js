// The button that fills a projector's screen.

import { $ } from "../dom.js";

export function mountFullScreen() {
  $("#full-screen").hidden = !document.fullscreenEnabled;
  $("#full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}
