import { post } from "../api.js";
import { $, el, fill } from "../dom.js";
import { onSubmit } from "../forms.js";
import { prepareOptions } from "../game/options.js";
import { challengesMade, forgetChallenge, rememberChallenge, tab } from "../memory.js";
import { listEditor } from "../words/editor.js";

const form = $("form");
const currentList = listEditor(form);

/** What was chosen on the page for one's own words. */
function carryOver(choices) {
  for (const [name, value] of Object.entries(choices)) {
    const control = form.elements[name];
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  form.dispatchEvent(new Event("change"));
  tab.set("choices", null);
}

function madeRow({ key, title, made }) {
  const forget = el("button.small", { type: "button", "aria-label": `Forget ${title}` }, "Forget");
  forget.addEventListener("click", () => {
    forgetChallenge(key);
    showMade();
  });
  const date = new Date(made).toLocaleDateString(undefined, { dateStyle: "medium" });
  return el("li", el("a", { href: `/results/${key}` }, el("bdi", title), `, ${date}`), forget);
}

function showMade() {
  fill($("#made ul"), challengesMade().map(madeRow));
  $("#made").hidden = challengesMade().length === 0;
}

prepareOptions(form);
carryOver(tab.get("choices") ?? {});
onSubmit(form, async ({ kind, ...fields }) => {
  const challenge = await post("challenges", { ...(kind === "list" && (await currentList())), ...fields });
  rememberChallenge(challenge);
  location.assign(`/results/${challenge.key}`);
});
showMade();
if (location.hash === "#made") $("#made").scrollIntoView();
