// The masthead: light or dark, and the current page. Not a module, so it runs before any painting.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const systemScheme = () => (system.matches ? "dark" : "light");

  const apply = (scheme) => {
    root.dataset.scheme = scheme;
    document.getElementById("scheme")?.setAttribute("aria-pressed", scheme === "dark");
  };

  const restore = () => {
    try {
      apply(localStorage.getItem("scheme") ?? systemScheme());
    } catch {
      apply(systemScheme());
    }
  };

  const toggle = () => {
    const scheme = root.dataset.scheme === "dark" ? "light" : "dark";
    apply(scheme);
    try {
      if (scheme === systemScheme()) localStorage.removeItem("scheme");
      else localStorage.setItem("scheme", scheme);
    } catch {
      // With storage blocked, the choice lasts as long as the page.
    }
  };

  restore();
  system.addEventListener("change", restore);
  addEventListener("DOMContentLoaded", () => {
    restore();
    document.getElementById("scheme")?.addEventListener("click", toggle);
    const here = location.origin + location.pathname;
    [...document.querySelectorAll("nav a")].find((link) => link.href === here)?.setAttribute("aria-current", "page");
  });
}
