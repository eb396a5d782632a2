// A link and a QR code that carry a list. Only a static site has the player that they open.

import { post } from "../api.js";
import { $ } from "../dom.js";

const QUIET_ZONE = 4;
const MODULE_PX = 6;

/** The small player's address, if there is one. */
export const player = document.documentElement.dataset.player;

export async function showLink(fields) {
  const section = $("#shared-link");
  section.hidden = true;
  const { link, qr } = await post("link", { ...fields, player: new URL(player, document.baseURI).href });
  $("input", section).value = link;
  $("canvas", section).hidden = !qr;
  $(".notice", section).hidden = Boolean(qr);
  if (qr) draw($("canvas", section), qr);
  section.hidden = false;
  $("input", section).focus();
  $("input", section).select();
  // A link to the list as it was must not stay beside the list as it is now.
  const withdraw = () => (section.hidden = true);
  for (const change of ["lists", "change", "open list"]) addEventListener(change, withdraw, { once: true });
}

function draw(canvas, rows) {
  canvas.width = canvas.height = (rows.length + 2 * QUIET_ZONE) * MODULE_PX;
  const pen = canvas.getContext("2d");
  pen.scale(MODULE_PX, MODULE_PX);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => [...row].forEach((bit, x) => bit === "1" && pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1)));
}
