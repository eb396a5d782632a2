// Asking after something that the browser remembers, and that the server may since have lost.

import { get, persistently } from "./api.js";

/** The game or player with this id, or null if there is no id or it has gone. */
async function find(kind, id) {
  try {
    return id ? await persistently(() => get(`${kind}/${id}`)) : null;
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

export const findGame = (id) => find("games", id);
export const findPupil = (id) => find("players", id);
