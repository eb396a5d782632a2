// Playing a tune that must first be fetched, and may be stopped or replaced on the way.

import { fetchFile } from "./files.js";

/** `onTime` gets the seconds played, many times a second, and null when the sound ends. */
export function player(audio, onTime) {
  let turn = 0;
  let queue = Promise.resolve();

  function follow(mine) {
    if (mine !== turn) return;
    onTime(audio.paused ? null : audio.currentTime);
    if (!audio.paused) requestAnimationFrame(() => follow(mine));
  }

  function stop() {
    turn++;
    audio.pause();
    onTime(null);
  }

  async function start(tune, mine) {
    const sound = mine === turn && (await fetchFile("music.wav", tune));
    if (mine !== turn) return;
    URL.revokeObjectURL(audio.src);
    audio.src = URL.createObjectURL(sound);
    await audio.play();
    follow(mine);
  }

  /** Fails only if the tune is still wanted. */
  function play(tune) {
    stop();
    const mine = turn;
    const started = queue.then(() => start(tune, mine));
    queue = started.catch(() => {});
    return started.catch((error) => mine === turn && Promise.reject(error));
  }

  return { play, stop };
}
