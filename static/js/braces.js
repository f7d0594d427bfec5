// The MC learns that {braces} keep a secret in what is prepared. What is said to the table has no secrets in it.
"use strict";

(() => {
  const { warning } = document.currentScript.dataset;
  Lamplight.on("input", "[data-aloud]", (_box, { data }) => data?.includes("{") && Lamplight.toast(warning, "problem"));
})();
