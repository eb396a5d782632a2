import { get } from "../api.js";
import { $, el, fill, lastOfPath } from "../dom.js";
import { attempt } from "../forms.js";

attempt($("main"), async () => {
  const { invitation, link, reachable, title } = await get(`challenges/${lastOfPath(2)}`);
  $("h1").textContent = title;
  $("#qr").src = `/api/challenges/${invitation}/qr.svg`;
  fill($("#link"), link.slice(0, -invitation.length), el("b", invitation)).href = link;
  $("#unreachable").hidden = reachable;
  $("#poster").hidden = false;
});
