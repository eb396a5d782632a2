// The language of the interface. On a page that is marked as translated, importing this translates
// the template's own text; that is before any user's text is in it.

import { CATALOGUES } from "./catalogues.js";
import { device } from "./memory.js";

const SPOKEN_ATTRIBUTES = ["alt", "aria-label", "placeholder", "title"];
const root = document.documentElement;
const offered = Object.keys(CATALOGUES);
const wanted = [new URLSearchParams(location.search).get("locale"), device.get("locale"), root.dataset.locale, ...navigator.languages];
const preferred = wanted.map((tag) => tag?.toLowerCase().split("-")[0]).find((code) => offered.includes(code));

export const locale = (root.hasAttribute("data-translated") && preferred) || offered[0];
const { messages, forms } = CATALOGUES[locale];

const lookUp = (text) => (Object.prototype.hasOwnProperty.call(messages, text) ? messages[text] : undefined);
const filled = (text, args) =>
  text.replace(/\{(\w+)(?::\w+)?\}/g, (_, name) => (typeof args[name] === "number" ? args[name].toLocaleString(locale) : args[name]));

/** `tr("Carry on as {name}", { name })`. The text must be a literal, so that it can be extracted. */
export const tr = (text, args = {}) => filled(lookUp(text) ?? text, args);

/** `trn("{n} word", "{n} words", count)` */
export function trn(singular, plural, n, args = {}) {
  const form = forms[n < forms.length ? n : 100 + (n % 100)];
  return filled(lookUp(singular)?.[form] ?? (n === 1 ? singular : plural), { ...args, n });
}

function translated(text) {
  const words = text.trim().replace(/\s+/g, " ");
  return typeof lookUp(words) === "string" ? text.replace(text.trim(), () => lookUp(words)) : text;
}

function translate(node) {
  if (node.nodeType === Node.TEXT_NODE) node.data = translated(node.data);
  if (node.getAttribute?.("translate") === "no") return;
  for (const name of SPOKEN_ATTRIBUTES) {
    if (node.hasAttribute?.(name)) node.setAttribute(name, translated(node.getAttribute(name)));
  }
  (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translate);
}

function offer(menu) {
  menu.append(...offered.map((code) => Object.assign(new Option(CATALOGUES[code].name, code), { lang: code })));
  menu.value = locale;
  menu.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.delete("locale");
    // With storage blocked, the choice lasts as long as this page.
    if (!device.set("locale", menu.value)) address.searchParams.set("locale", menu.value);
    if (address.search === location.search) location.reload();
    else location.replace(address);
  });
}

root.lang = locale;
translate(root);
document.title = document.title.split(" · ").map(translated).join(" · ");
document.querySelectorAll("[data-locale-menu]").forEach(offer);
