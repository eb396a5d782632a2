// What a challenge's maker can do from any of its pages: close joining, and deal with a player.

import { request } from "../api.js";
import { closeDialog, openDialog } from "../dialog.js";
import { $ } from "../dom.js";
import { attempt } from "../forms.js";
import { tr } from "../locale.js";

export const change = (key, settings) => request("PATCH", `results/${key}`, JSON.stringify(settings));

export function showJoining(key, { joining }) {
  const button = $("#joining");
  button.textContent = joining ? tr("Close joining") : tr("Open joining");
  button.onclick = (event) => event.detail > 1 || attempt($("#page"), () => change(key, { joining: !joining }));
}

export function managePlayer(key, nickname) {
  const [dialog, form] = [$("#player"), $("#player form")];
  const send = (method, body) =>
    form.hasAttribute("aria-busy") ||
    attempt(form, async () => {
      await request(method, `results/${key}/players/${encodeURIComponent(nickname)}`, body);
      closeDialog(dialog);
    });
  $("h2", dialog).textContent = form.elements.nickname.value = nickname;
  $(".error", form).textContent = "";
  form.onsubmit = (event) => {
    event.preventDefault();
    send("PATCH", JSON.stringify({ nickname: form.elements.nickname.value }));
  };
  $(".danger", form).onclick = (event) => event.detail > 1 || send("DELETE");
  openDialog(dialog);
}
