// Whether these pages come from the server, or are the static site's files in some folder.

export const isStatic = document.documentElement.hasAttribute("data-static");

/** For a script that goes to another page. The site's build rewrites the templates' own links. */
export const pageAddress = (name) => (isStatic ? `${name}.html` : `/${name}`);
