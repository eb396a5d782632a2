import { post } from "../api.js";
import { $ } from "../dom.js";
import { onSubmit } from "../forms.js";
import { prepareOptions } from "../game/options.js";
import { pageAddress } from "../host.js";
import { tab } from "../memory.js";
import { download, fetchFile } from "../tools/files.js";
import { listEditor } from "../words/editor.js";
import { player, showLink } from "../words/link.js";
import { showMyLists } from "../words/my-lists.js";

const form = $("form");
const currentList = listEditor(form);

$("[value=link]", form).hidden = !player;
prepareOptions(form);
onSubmit(form, async (fields, button) => {
  const list = await currentList();
  if (button === "challenge") {
    tab.set("choices", fields);
    return location.assign(pageAddress("challenge"));
  }
  if (button === "export") return download(await fetchFile("export", { ...list, ...fields }), `${list.title}.html`);
  if (button === "link") return showLink({ ...list, ...fields });
  const game = await post("games", { ...list, ...fields, once: true });
  if (!tab.set("game", game.id)) throw new Error("Allow this site to store data, and try again.");
  location.assign(pageAddress("play"));
});
showMyLists({
  Play: () => $("[value=play]", form).click(),
  "Set as a challenge": () => $("[value=challenge]", form).click(),
  "One page": () => $("[value=export]", form).click(),
  ...(player && { Link: () => $("[value=link]", form).click() }),
  Edit: () => $("#list-name").focus(),
});
