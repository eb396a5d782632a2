// What a teacher typed into the table outlives reading the same file in another way.

/** The function returned takes each new reading's entries, and gives them back corrected. */
export function corrections() {
  const changed = new Map(); // by the word as it was read: the fields that were typed, or null if removed
  let read = new Map(); // each entry on show, and how it was read
  let shown = [];

  return function corrected(entries) {
    const left = new Set(shown);
    for (const [entry, { word, clue }] of read) {
      const typed = { ...(entry.word !== word && { word: entry.word }), ...(entry.clue !== clue && { clue: entry.clue }) };
      changed.set(word, left.has(entry) ? typed : null);
    }
    const added = shown.filter((entry) => !read.has(entry));
    const kept = entries.filter(({ word }) => changed.get(word) !== null);
    read = new Map(kept.map((entry) => [{ ...entry, ...changed.get(entry.word) }, entry]));
    shown = [...read.keys(), ...added];
    return shown;
  };
}
