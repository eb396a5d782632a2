// Showing a game as the server describes it.

import { $, $$, announce, el, fill, set } from "../dom.js";
import { tr } from "../locale.js";
import { showBoard } from "./board.js";
import { showClue } from "./clue.js";
import { celebrate } from "./confetti.js";
import { mountDrawing } from "./drawings.js";
import { fitBoard, fitKeyboard } from "./fit.js";
import { mountKeyboard } from "./keyboard.js";
import { mountSpeech } from "./speech.js";
import { shield } from "./shield.js";
import { showSummary } from "./summary.js";
import { focusAfterHabit, focusLetter } from "./typing.js";

/** A new run starts again at round 1, but only after a summary. */
export const sameRound = (one, other) => one.round === other.round && (!one.summary || Boolean(other.summary));

export function gameScreen(onGuess) {
  let shown, draw, markKeys;
  const offerSpeech = mountSpeech();
  new MutationObserver(fillWindow).observe($("#game"), { attributeFilter: ["hidden"] });

  return function show(game) {
    const isOnShow = !$("#game").hidden && shown?.id === game.id && sameRound(shown, game);
    const before = isOnShow ? shown : null;
    if (!before) {
      draw = mountDrawing($("#picture"), game.art, game.max_lives);
      markKeys = mountKeyboard($("#keyboard"), game, onGuess);
      fitKeyboard($("#keyboard"));
      showHeading(game);
    }
    shown = game;
    draw({ ...game.page.scene, status: game.result === "lost" ? "lost" : game.status });
    set($("#picture"), { "aria-label": game.page.picture });
    markKeys(game);
    showBoard($("#board"), game, before);
    offerSpeech(game);
    showStanding(game);
    showEnding(game);
    fillWindow();
    fitBoard($("#board"));
    if (game.status !== before?.status) {
      shield();
      moveFocus(game);
      if (before && game.result === "won") celebrate();
    }
    narrate(game, before);
  };
}

function fillWindow() {
  const playing = !$("#game").hidden;
  document.body.classList.toggle("playing", playing);
  document.body.classList.toggle("summed-up", playing && !$("#summary").hidden);
}

function say(message, outcome = "") {
  set(fill($("#verdict"), message), { class: `verdict ${outcome}` });
}

/** The details name words, so they wait to be asked for. */
const notice = ([summary, detail]) => (detail ? el("details", el("summary", summary), el("p", detail)) : el("p", summary));

function showHeading(game) {
  $("#game").hidden = false;
  $("#game-title").textContent = game.page.title || tr("Two players");
  $(".stage").classList.toggle("wide", game.page.wide);
  fill($("#notices"), game.page.notices.map(notice));
  showClue($("#clue"), game.clue);
  $("#hint").hidden = $("#reveal").hidden = !game.hints;
  $("#whole").value = "";
  for (const part of $$(".whole")) part.hidden = !game.page.takes_words;
}

function showStanding(game) {
  const place = game.page.progress;
  const facts = [game.nickname && el("bdi", game.nickname), place, place && game.won !== null && tr("{n} won", { n: game.won }), game.evil && tr("Evil setter")];
  fill($("#progress"), facts.filter(Boolean).map((fact, index) => [index > 0 && " · ", el("span", fact)]));
  const flames = Array.from({ length: game.max_lives }, (_, index) => el(index < game.max_lives - game.page.scene.misses ? "i" : "i.spent"));
  fill($("#lives"), game.page.lives, el("span", flames));
  const { missed } = game.page;
  fill($("#missed"), missed.length > 0 && [tr("Missed:"), " ", el("b", missed.join(" "))]);
  if (game.page.ending) say(game.page.ending, game.result === "won" ? "hit" : "");
  else if (game.page.hint) say(game.page.hint);
  else say(game.page.verdict ?? (game.keyboard ? tr("Pick a letter, or type one.") : tr("Type a letter.")), game.verdict?.outcome);
}

function showEnding(game) {
  const playing = game.status === "playing";
  const { actions, play_on, summary } = game.page;
  $("#game").classList.toggle("finished", !playing);
  $("#game").classList.toggle("won-game", game.result === "won");
  $("#ending").hidden = game.result === "playing";
  $("#play-on").hidden = !play_on;
  $("#next").hidden = !actions.includes("next");
  $("#next").classList.toggle("primary", Boolean(game.secret));
  $("#practise").hidden = !actions.includes("practise");
  $("#again").hidden = actions.includes("next");
  $("#again").classList.toggle("primary", Boolean(game.secret) && !actions.includes("practise"));
  showSummary(summary);
}

function moveFocus(game) {
  if (game.status === "playing") focusLetter();
  else focusAfterHabit($("#ending button:not([hidden])") ?? $("#game-title"));
}

function narrate(game, before) {
  const { spoken, lives, ending, hint, summary } = game.page;
  if (ending) announce(game.page.verdict, `${ending.replace(/\.$/, "")}.`, summary?.heading);
  else if (before && hint) announce(hint);
  else if (before) announce(game.page.verdict, `${spoken}.`, `${lives}.`);
  else announce(tr("Word {number}: {board}.", { number: game.round, board: spoken }), game.clue && tr("Clue: {clue}.", { clue: game.clue }), `${lives}.`);
}
