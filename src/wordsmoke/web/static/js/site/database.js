// IndexedDB with promises. Each database has one table.

const TABLE = "store";

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function transact(name, mode, work) {
  const opening = indexedDB.open(name, 1);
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
