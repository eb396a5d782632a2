// Tells a browser that cannot run the pages so. It is in the JavaScript of 2009, for any to read.
(function () {
  // Safari 15 and Chrome 88 brought this, as did Firefox 89 with `await` outside a function.
  if (window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1")) return;
  var language = (navigator.language || "en").slice(0, 2);
  (document.getElementById("too-old-" + language) || document.getElementById("too-old-en")).removeAttribute("hidden");
})();
