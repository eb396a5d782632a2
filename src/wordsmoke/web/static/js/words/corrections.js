// What a teacher typed into the table outlives reading the list again, or in another way.
// An entry that was edited has `was`, as it was read; one that was typed in has `added`.

const asRead = (entry) => entry.was ?? entry;

export function edit(entry, field, text) {
  if (!entry.added) entry.was ??= { word: entry.word, clue: entry.clue };
  entry[field] = text;
}

export function remove(list, entry) {
  list.entries.splice(list.entries.indexOf(entry), 1);
  if (!entry.added) list.changes.push([asRead(entry).word, null]);
}

/** Whether `entries` are more or less those that `list` was read with, and not another list. */
export function isRevision(list, entries) {
  const words = new Set(entries.map(({ word }) => word));
  const read = list.entries.filter((entry) => !entry.added);
  return 2 * read.filter((entry) => words.has(asRead(entry).word) || words.has(entry.word)).length >= read.length;
}

/** A fresh reading's entries with `list`'s corrections, and those corrections for the next time. */
export function corrected(list, entries) {
  const changes = new Map(list.changes); // by the word as read: the fields that were typed, or null if removed
  for (const entry of list.entries.filter(({ was }) => was)) {
    const typed = ["word", "clue"].filter((field) => entry[field] !== entry.was[field]);
    changes.set(entry.was.word, Object.fromEntries(typed.map((field) => [field, entry[field]])));
  }
  const correct = (entry) => (changes.has(entry.word) ? { ...entry, ...changes.get(entry.word), was: entry } : entry);
  const kept = entries.filter(({ word }) => changes.get(word) !== null).map(correct);
  const words = new Set(kept.map(({ word }) => word));
  const added = list.entries.filter((entry) => entry.added && !words.has(entry.word));
  return { entries: [...kept, ...added], changes: [...changes] };
}
