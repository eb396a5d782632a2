// The list of the challenges made in this browser.

import { get } from "../api.js";
import { ifConfirmed } from "../dialog.js";
import { $, el, fill } from "../dom.js";
import { challengesMade, forgetChallenge, projectorPage, rememberChallenge } from "./made.js";

const SHOWN_AT_FIRST = 3;
const KINDS = { race: "Race", together: "Together" };

function row(challenge) {
  const { key, invitation, title, live, made } = challenge;
  const link = (href, text) => el("a.button.small", { href, "aria-label": `${text}: ${title}` }, text);
  const forget = el("button.small", { type: "button", "aria-label": `Forget ${title}` }, "Forget");
  forget.addEventListener("click", () =>
    ifConfirmed($("#forgetting"), () => {
      forgetChallenge(challenge);
      show();
    }),
  );
  const date = new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const links = invitation
    ? [link(projectorPage(challenge), live ? "Lesson" : "Poster"), link(`/c/${invitation}/results`, "Results")]
    : link(`/results/${key}`, "Results");
  return el("li", el("span", el("bdi", title), el("small", `${KINDS[live] ?? "Own pace"} · ${date}`)), el("span.actions", links, forget));
}

function show() {
  const rows = challengesMade().map(row);
  $("#made").hidden = rows.length === 0;
  $("#made details").hidden = rows.length <= SHOWN_AT_FIRST;
  fill($("#made details ul"), rows.splice(SHOWN_AT_FIRST));
  fill($("#made ul"), rows);
}

export async function showMade() {
  show();
  for (const { key } of challengesMade().filter((one) => !one.invitation)) {
    const challenge = await get(`results/${key}`).catch(() => null);
    if (challenge) rememberChallenge({ ...challenge, key });
    if (challenge) show();
  }
}
