// The characters that a user keeps. They stay on the device, and every tab adds to one list.

import { device } from "../memory.js";

let unsaved = null; // the list, where the browser will not store it

export const keptCharacters = () => unsaved ?? device.get("characters") ?? [];
export const isKept = ({ id }) => keptCharacters().some((kept) => kept.id === id);

/** Keep or forget a character. Returns whether the list will outlast the page. */
export function setKept(character, keep) {
  const list = keptCharacters();
  const place = list.findIndex(({ id }) => id === character.id);
  list.splice(place < 0 ? list.length : place, 1, ...(keep ? [character] : []));
  unsaved = device.set("characters", list) ? null : list;
  return !unsaved;
}
