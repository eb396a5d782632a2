// Showing a game as the server describes it.

import { $, $$, announce, counted, el, fill, set } from "../dom.js";
import { showBoard } from "./board.js";
import { mountDrawing } from "./drawings.js";
import { mountKeyboard } from "./keyboard.js";
import { focusLetter } from "./typing.js";

export function gameScreen(onGuess) {
  let shown, draw, markKeys;

  function show(game) {
    const isOnShow = !$("#game").hidden && shown?.id === game.id && shown.round === game.round;
    const before = isOnShow ? shown : null;
    if (!before) {
      draw = mountDrawing($("#picture"), game.art, game.max_lives);
      markKeys = mountKeyboard($("#keyboard"), game, onGuess);
      showHeading(game);
    }
    shown = game;
    const description = draw({ misses: game.max_lives - game.lives, status: game.status, display: game.page.display });
    set($("#picture"), { "aria-label": description });
    markKeys(game);
    showBoard($("#board"), game, before);
    showStanding(game);
    showEnding(game);
    if (game.status !== before?.status) moveFocus(game);
    narrate(game, before);
  }

  function showHint(letter) {
    markKeys(shown, letter);
    say(`Try ${letter}.`);
    announce(`Hint: try ${letter}.`);
  }

  return { show, showHint };
}

function say(message, outcome = "") {
  set(fill($("#verdict"), message), { class: `verdict ${outcome}` });
}

function showHeading(game) {
  $("#game").hidden = false;
  $("#game-title").textContent = game.title || "Two players";
  $(".stage").dataset.art = game.art;
  $("#clue").hidden = !game.clue;
  $("#clue span").textContent = game.clue;
  $("#hint").hidden = !game.hints;
  $("#whole").value = "";
  for (const part of $$(".whole")) part.hidden = game.rules === "hp41";
}

function showStanding(game) {
  const place = game.rounds === 1 ? null : `Word ${game.round}${game.rounds ? ` of ${game.rounds}` : ""}`;
  const facts = [game.nickname && el("bdi", game.nickname), place, place && `${game.won} won`, game.evil && "Evil"];
  fill($("#progress"), facts.filter(Boolean).map((fact, index) => [index > 0 && " · ", fact]));
  const flames = Array.from({ length: game.max_lives }, (_, index) => el(index < game.lives ? "i" : "i.spent"));
  fill($("#lives"), game.page.lives, el("span", flames));
  const missed = game.missed.map((guess) => guess.trim() || "space");
  fill($("#missed"), missed.length > 0 && ["Missed: ", el("b", missed.join(" "))]);
  if (game.page.ending) say(game.page.ending, game.result === "won" ? "hit" : "");
  else say(game.verdict?.message ?? (game.keyboard ? "Pick a letter, or type one." : "Type a letter."), game.verdict?.outcome);
}

function showEnding(game) {
  const playing = game.status === "playing";
  const canPlayOn = !playing && !game.secret;
  $("#game").classList.toggle("finished", !playing);
  $("#controls").hidden = !playing;
  $("#ending").hidden = game.result === "playing";
  $("#play-on").hidden = !canPlayOn;
  $("#next").hidden = !game.has_next;
  $("#next").classList.toggle("primary", Boolean(game.secret));
  $("#again").hidden = game.has_next || game.nickname !== null;
  $("#summary").textContent = summary(game);
}

function summary(game) {
  if (game.nickname === null || game.has_next || game.result === "playing") return "";
  return `That is the end of the challenge. You found ${game.won} of ${counted(game.rounds, "word")}.`;
}

function moveFocus(game) {
  if (game.status === "playing") focusLetter();
  else ($("#ending button:not([hidden])") ?? $("#game-title")).focus({ preventScroll: true });
}

function narrate(game, before) {
  const { spoken, lives, ending } = game.page;
  if (ending) announce(game.verdict?.message, `${ending.replace(/\.$/, "")}.`, summary(game));
  else if (before) announce(game.verdict?.message, `${spoken}.`, `${lives}.`);
  else announce(`Word ${game.round}: ${spoken}.`, game.clue && `Clue: ${game.clue}.`, `${lives}.`);
}
