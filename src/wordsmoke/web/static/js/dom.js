// Building the page. Text only ever becomes text nodes, so nothing a user wrote can be markup.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** `el("b.tile.lit", {title: "…", "--place": 2}, "A")`. The attributes may be left out. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  if (children[0]?.constructor === Object) set(node, children.shift());
  return fill(node, children);
}

/** Set attributes and, for names that start with "--", custom properties. */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  return node;
}

/** Replace a node's children. Arrays are flattened; null and false are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

/** Say something to a screen reader. A new node is announced even if its text is the same. */
export function announce(...sentences) {
  fill($("#announcer"), el("p", sentences.filter(Boolean).join(" ")));
}

/** The server's messages are also the terminal's, where they start in lower case. */
export const sentence = (text) => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");

export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export const lastOfPath = (back = 1) => location.pathname.split("/").slice(-back)[0];
