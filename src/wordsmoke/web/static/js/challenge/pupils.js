// The pupils who have joined a challenge on this device.

import { get, persistently, post } from "../api.js";
import { device } from "../memory.js";

const folded = (nickname) => nickname.trim().replace(/\s+/g, " ").toLowerCase();
export const sameName = (one, other) => folded(one) === folded(other);

// An early version kept one id, not a list.
const idsAt = (invitation) => [device.get(invitation) ?? []].flat();

/** `{id, nickname}`, or null if the player has gone. */
export async function findPupil(id) {
  try {
    return id ? await persistently(() => get(`players/${id}`)) : null;
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

/** Those who are still in it, under their present nicknames. */
export const pupilsHere = async (invitation) => (await Promise.all(idsAt(invitation).map(findPupil))).filter(Boolean);

const tickets = {}; // for when storage is blocked

/** The ticket is kept until a reply comes, so that trying again gets the seat that was made. */
export async function join(invitation, nickname) {
  const slot = `ticket:${invitation}:${folded(nickname)}`;
  const ticket = (tickets[slot] ??= device.get(slot) ?? newTicket());
  const settle = () => device.set(slot, (tickets[slot] = null));
  device.set(slot, ticket);
  try {
    const pupil = await persistently(() => post(`challenges/${invitation}/players`, { nickname, ticket }));
    device.set(invitation, [...new Set([...idsAt(invitation), pupil.id])]);
    settle();
    return pupil;
  } catch (error) {
    if ([400, 403, 409].includes(error.status)) settle();
    throw error;
  }
}

const newTicket = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(16).padStart(8, "0")).join("");
