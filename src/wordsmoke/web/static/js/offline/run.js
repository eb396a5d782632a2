// A player's way through a pack, as plain data that can be kept. Each move gives the next state.

import { after, freshPlay, hiddenKeys, judge, livesLost, statusOf } from "./round.js";

/** A move that is refused, with the code of the reason. */
export class Refusal extends Error {}

export const roundOf = (pack, run) => pack.rounds[run.order[run.earlier.length]];
export const status = (pack, run) => statusOf(roundOf(pack, run), run.play, pack.lives);
export const hasNext = (run) => run.earlier.length + 1 < run.order.length;

/** How each word has gone, this one too. */
export function attempts(pack, run) {
  const { missed, hints, bought } = run.play;
  return [...run.earlier, { index: run.order[run.earlier.length], result: status(pack, run), misses: missed.length, hints: hints + bought }];
}

export function start(pack, { turn = 0, full = 0, report = null } = {}, practice = null) {
  const words = practice ?? pack.rounds.map((_, index) => index);
  const order = pack.ordered ? words : shuffled(words);
  const play = freshPlay(pack.rounds[order[0]]);
  return { turn, order, earlier: [], play, reply: null, practice: Boolean(practice), full: full + !practice, report };
}

function shuffled(items) {
  return items.map((item) => [Math.random(), item]).sort(([one], [other]) => one - other).map(([, item]) => item);
}

/** The report for the teacher is of the latest run through the whole list. */
function played(pack, run, play, reply) {
  const next = { ...run, play, reply, turn: run.turn + 1 };
  const isOver = status(pack, next) !== "playing" && !hasNext(next);
  return isOver && !run.practice ? { ...next, report: { number: run.full, attempts: attempts(pack, next), at: Date.now() } } : next;
}

export const MOVES = {
  guesses(pack, run, { guess }) {
    const { outcome, code, args, ...change } = judge(roundOf(pack, run), run.play, guess, pack.language);
    return played(pack, run, after(run.play, change), { outcome, code, args });
  },

  reveal(pack, run) {
    if (pack.lives - livesLost(run.play) <= 1) throw new Refusal("no_life_to_spare");
    const [key] = hiddenKeys(roundOf(pack, run), run.play);
    const play = { ...after(run.play, { finds: [key] }), bought: run.play.bought + 1 };
    return played(pack, run, play, { outcome: "hit", code: "revealed", args: { key } });
  },

  hint(pack, run) {
    const { play } = run;
    const { keyboard } = roundOf(pack, run);
    const isUntried = (key) => keyboard.includes(key) && !play.hits.includes(key) && !play.missed.includes(key);
    const hint = [...pack.hints, ...keyboard].find(isUntried);
    if (!hint) throw new Refusal("no_hint");
    return { ...run, play: { ...play, hint, hinted: true, hints: play.hints + (hint !== play.hint) } };
  },

  next(pack, run) {
    const earlier = attempts(pack, run);
    return { ...run, earlier, play: freshPlay(pack.rounds[run.order[earlier.length]]), reply: null, turn: run.turn + 1 };
  },

  again(pack, run, { missed }) {
    const lost = attempts(pack, run).filter(({ result }) => result === "lost");
    return start(pack, { ...run, turn: run.turn + 1 }, missed ? lost.map(({ index }) => index) : null);
  },
};
