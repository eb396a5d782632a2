// How to join, large enough for the back of the room.

import { $, el, fill } from "../dom.js";

export const shortAddress = ({ link }) => new URL(link).host;
export const spacedCode = ({ code }) => [el("span", code.slice(0, 3)), el("span", code.slice(3))];

/** What the challenge's maker must know before handing it out. */
export function showWarnings({ reachable, kept }) {
  $("#unreachable").hidden = reachable;
  $("#not-kept").hidden = kept;
}

export function showQrCode({ invitation }) {
  const path = `/api/challenges/${invitation}/qr.svg`;
  if ($("#qr").getAttribute("src") !== path) $("#qr").src = path;
}

export function showPoster(challenge) {
  showQrCode(challenge);
  $("#address").textContent = shortAddress(challenge);
  fill($("#code"), spacedCode(challenge));
  fill($("#link"), challenge.link).href = challenge.link;
  $("#poster").hidden = !challenge.joining;
  $("#closed").hidden = challenge.joining;
}
