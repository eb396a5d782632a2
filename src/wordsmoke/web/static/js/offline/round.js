// One word under the classic rules. A test replays random games here and in Python, and compares.

import { CONFUSABLE_SCRIPTS, LIMITS } from "./tables.js";
import { matches, read } from "./typed.js";

const SCRIPTS = CONFUSABLE_SCRIPTS.map((name) => new RegExp(`\\p{Script=${name}}`, "u"));

export const freshPlay = (round) => ({ hits: [...round.given], missed: [], bought: 0, solved: false, hints: 0 });
export const livesLost = (play) => play.missed.length + play.bought;
export const hiddenKeys = (round, play) => (play.solved ? [] : round.keys.filter((key) => key && !play.hits.includes(key)));

export function statusOf(round, play, lives) {
  if (hiddenKeys(round, play).length === 0) return "won";
  return livesLost(play) < lives ? "playing" : "lost";
}

/** `{outcome, code, args}`, with the keys that the guess `finds`, its `miss`, or whether it `solves`. */
export function judge(round, play, text, language) {
  const typed = read(text.trim(), language);
  if (!text.trim()) return free("empty_guess");
  if (typed.keys.length === 0) return free("not_a_letter", { text: text.trim() });
  return typed.keys.length > 1 ? judgeWord(round, play, typed) : judgeKey(round, play, typed.keys[0]);
}

const free = (code, args = {}) => ({ outcome: "free", code, args });

function judgeKey(round, play, key) {
  if (play.hits.includes(key) || play.missed.includes(key)) return free("already_tried", { guess: key });
  const script = SCRIPTS.find((one) => one.test(key));
  if (script && !script.test(round.keys.join(""))) return free("other_alphabet", { key });
  const n = round.keys.filter((other) => other === key).length;
  if (n === 0) return { outcome: "miss", code: "miss", args: { key }, miss: key };
  return { outcome: "hit", code: ["hit_once", "hit_twice"][n - 1] ?? "hit_often", args: { key, n }, finds: [key] };
}

function judgeWord(round, play, { capitals, keys, letters, characters }) {
  const isSyllable = [...capitals].length === 1;
  const isCluster = isSyllable ? round.keys.join("").includes(keys.join("")) : round.clusters.some((one) => matches(one, letters));
  if (round.answers.some((answer) => matches(answer, letters))) {
    return { outcome: "hit", code: "right_word", args: {}, solves: true, finds: isCluster ? keys : [] };
  }
  if (characters > LIMITS.guess) return free("guess_too_long", { most: LIMITS.guess });
  if (play.missed.includes(capitals)) return free("already_tried", { guess: capitals });
  if (isCluster) {
    if (keys.every((key) => play.hits.includes(key))) return free("already_shown");
    return { outcome: "hit", code: "hit_cluster", args: { key: capitals }, finds: keys };
  }
  if (characters === 1 && !/[가-힣ㄱ-ㅣ]/.test(capitals)) return free("ligature", { first: keys.slice(0, -1).join(", "), second: keys[keys.length - 1] });
  return { outcome: "miss", code: "wrong_word", args: { word: capitals }, miss: capitals };
}

export function after(play, { finds = [], miss, solves = false }) {
  const hits = [...new Set([...play.hits, ...finds])];
  const moved = finds.length > 0 || miss || solves;
  return { ...play, hits, missed: miss ? [...play.missed, miss] : play.missed, solved: solves, hinted: play.hinted && !moved };
}
