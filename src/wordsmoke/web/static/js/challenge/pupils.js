// The pupils who have joined a challenge on this device.

import { persistently, post } from "../api.js";
import { findPupil } from "../find.js";
import { device, randomId } from "../memory.js";

const folded = (nickname) => nickname.trim().replace(/\s+/g, " ").toLowerCase();
export const sameName = (one, other) => folded(one) === folded(other);

// The first release kept one id, not a list.
const idsAt = (invitation) => [device.get(invitation) ?? []].flat();

/** Those who are still in it, under their present nicknames. */
export const pupilsHere = async (invitation) => (await Promise.all(idsAt(invitation).map(findPupil))).filter(Boolean);

const tickets = {}; // for when storage is blocked

/** The ticket is kept until a reply comes, so that trying again gets the seat that was made. */
export async function join(invitation, nickname) {
  const slot = `ticket:${invitation}:${folded(nickname)}`;
  const ticket = (tickets[slot] ??= device.get(slot) ?? randomId());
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
