// A link and a QR code that carry a list. Only a static site has the player that they open.

import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { $ } from "../dom.js";

const QUIET_ZONE = 4;
const MODULE_PX = 6;

const { player } = document.documentElement.dataset; // the small player's address

export async function showLink(fields) {
  const dialog = $("#shared-link");
  const { link, qr } = await post("link", { ...fields, player: new URL(player, document.baseURI).href });
  $("h2", dialog).textContent = fields.title;
  $("input", dialog).value = $("a", dialog).href = link;
  $("canvas", dialog).hidden = !qr;
  $(".notice", dialog).hidden = Boolean(qr);
  if (qr) draw($("canvas", dialog), qr);
  openDialog(dialog);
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
