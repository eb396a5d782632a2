// Reading a pack. `play/pack.py` writes it, and leaves out whatever is as usual.

import { DESCRIPTIONS, FORMAT, LIMITS } from "./tables.js";

/** Throws if `encoded` is damaged. */
export function readPack(encoded) {
  const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const pack = JSON.parse(new TextDecoder().decode(bytes));
  const isSound = pack.format === FORMAT && pack.art in DESCRIPTIONS && pack.lives >= 1 && pack.lives <= LIMITS.lives;
  if (!isSound || !pack.rounds.length) throw new Error("not a pack");
  return { ...pack, rounds: pack.rounds.map((round) => whole(round, pack)) };
}

function whole([word, clue, unusual = {}], pack) {
  const { secret = pack.lower ? word.toLowerCase() : word.toUpperCase() } = unusual;
  const { keys = secret.toUpperCase(), answers = [keys.replaceAll(" ", "")], clusters = [] } = unusual;
  const slots = (pattern) => (typeof pattern === "string" ? [...pattern].map((key) => [key, "", ""]) : pattern);
  const usual = { cells: [...secret], syllables: [], keyboard: pack.keyboard, given: "", speech: [word, pack.language] };
  return {
    ...usual,
    ...unusual,
    word,
    clue: clue || null,
    secret,
    keys: [...keys].map((key) => key.trim() || null),
    answers: answers.map(slots),
    clusters: clusters.map(slots),
  };
}
