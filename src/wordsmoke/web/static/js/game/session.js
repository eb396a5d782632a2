// Playing a game: moves go to the server one at a time, each naming the turn that it is for.

import { get, persistently, post } from "../api.js";
import { $ } from "../dom.js";
import { attempt } from "../forms.js";
import { mountFullScreen } from "./full-screen.js";
import { gameScreen, sameRound } from "./screen.js";
import { listenForTyping } from "./typing.js";

const MOVED_ON = 409;

/** Wire up the page's game. The function returned opens a game that the server has described.
 * `askForSecret` is how two players play again. */
export function gameSession(askForSecret) {
  let game;
  let queue = Promise.resolve();
  const show = gameScreen(guess);

  function open(described) {
    game = described;
    show(game);
  }

  /** A reply may come after the player has left its game. */
  function update(described) {
    if (described.id === game.id && !$("#game").hidden) open(described);
  }

  /** Queue a step behind any still on their way. It is dropped if its round has gone by then. */
  function enqueue(step) {
    const asked = game;
    queue = queue.then(() => game.id === asked.id && sameRound(asked, game) && attempt($("#game"), step));
  }

  async function move(path, fields) {
    const { id, turn } = game;
    let reply;
    try {
      reply = await persistently(() => post(`games/${id}/${path}`, { ...fields, turn }));
    } catch (error) {
      if (error.status === 404) $("#game").dispatchEvent(new Event("gone"));
      if (error.status === MOVED_ON) update(await get(`games/${id}`));
      throw error;
    }
    update(reply);
  }

  function guess(text) {
    enqueue(() => game.status === "playing" && move("guesses", { guess: text }));
  }

  async function hint() {
    if (game.status !== "playing") return;
    const { id } = game;
    await persistently(() => post(`games/${id}/hint`));
    update(await get(`games/${id}`));
  }

  listenForTyping($("#typing"), guess);
  $("#hint").addEventListener("click", () => enqueue(hint));
  $("#reveal").addEventListener("click", () => {
    const { turn } = game; // a double tap must not cost two lives
    enqueue(() => game.turn === turn && move("reveal"));
  });
  $("#practise").addEventListener("click", () => enqueue(() => move("again", { missed: true })));
  $("#again").addEventListener("click", () => (game.summary ? enqueue(() => move("again")) : askForSecret()));
  $("#next").addEventListener("click", () => enqueue(() => move("next")));
  $("#play-on").addEventListener("click", () => enqueue(() => game.status === "lost" && move("guesses", { guess: "" })));
  mountFullScreen();
  return open;
}
