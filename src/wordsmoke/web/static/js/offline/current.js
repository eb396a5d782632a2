// The one pack on the page and its run, which is kept wherever the browser lets it be.

import { tr } from "../locale.js";
import { device } from "../memory.js";
import { readPack } from "./pack.js";
import { MOVES, Refusal, start } from "./run.js";
import { say, viewOf } from "./view.js";

/** FNV-1a. Pages from a disk may all share one storage. */
const fingerprint = (text) => [...text].reduce((hash, c) => Math.imul(hash ^ c.charCodeAt(0), 16777619), 2166136261) >>> 0;

export const current = {
  open(encoded, onChange) {
    Object.assign(this, { pack: readPack(encoded), key: `run:${fingerprint(encoded)}`, onChange });
    this.keep(device.get(this.key) ?? start(this.pack));
  },

  view() {
    return viewOf(this.pack, this.run);
  },

  move(name, fields) {
    const kept = device.get(this.key);
    if (kept?.turn > this.run.turn) {
      this.keep(kept);
      throw Object.assign(new Error(tr("This game has moved on, perhaps in another window.")), { status: 409 });
    }
    try {
      this.keep(MOVES[name](this.pack, this.run, fields));
    } catch (error) {
      throw error instanceof Refusal ? new Error(say(error.message)) : error;
    }
    return this.view();
  },

  restart() {
    const latest = device.get(this.key) ?? this.run;
    this.keep(start(this.pack, { ...latest, turn: Math.max(latest.turn, this.run.turn) + 1 }));
  },

  keep(run) {
    this.run = run;
    device.set(this.key, run);
    this.onChange(this.pack, run, this.view());
  },
};
