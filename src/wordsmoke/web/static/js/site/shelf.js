// The store's bytes in IndexedDB. Each write names the revision that it follows, so that two
// workers (two builds, or two tabs that cannot share one) never write over each other.

const NAME = "wordsmoke";
const TABLE = "store";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function transact(mode, work) {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const database = await result(opening);
  const transaction = database.transaction(TABLE, mode);
  database.close(); // once this transaction ends
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([work(transaction.objectStore(TABLE)), committed]))[0];
}

const revisionIn = async (table) => (await result(table.get("revision"))) ?? 0;

/** `{revision, bytes}`, or null if the revision is still `known`. */
export const readIfChanged = (known) =>
  transact("readonly", async (table) => {
    const revision = await revisionIn(table);
    return revision === known ? null : { revision, bytes: await result(table.get("bytes")) };
  });

/** The new revision, or null if someone else has written since `known`. */
export const writeAfter = (known, bytes) =>
  transact("readwrite", async (table) => {
    if ((await revisionIn(table)) !== known) return null;
    table.put(bytes, "bytes");
    return (await result(table.put(known + 1, "revision"))) && known + 1;
  });
