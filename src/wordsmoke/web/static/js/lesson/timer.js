// The countdown. The server says how long is left, so this device's own clock does not matter.

import { $, set } from "../dom.js";

const TICK_MS = 200;
const NEARLY_OVER = 5;
let ticking;

export function showTimer({ seconds = 0, seconds_left = null, paused, phase }) {
  const [timer, since] = [$("#timer"), performance.now()];
  const tick = () => {
    const running = seconds_left !== null && !paused;
    const left = Math.max(0, (seconds_left ?? seconds) - (running ? (performance.now() - since) / 1000 : 0));
    set(timer, { "--share": `${(100 * left) / seconds}%` }).classList.toggle("late", running && left <= NEARLY_OVER);
    $("b", timer).textContent = Math.ceil(left);
  };
  clearInterval(ticking);
  timer.hidden = !seconds || phase !== "playing";
  if (timer.hidden) return;
  ticking = setInterval(tick, TICK_MS);
  tick();
}
