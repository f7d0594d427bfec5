// A card's controls lie under a flap, which opens over the page and so moves nothing. One is open at a time.
"use strict";

(() => {
  const { on } = Lamplight;
  const MARGIN = 8;
  const opened = () => document.querySelector(".flap[open]");
  const fieldOf = (flap) => flap.querySelector("form.leaf input:not([type=hidden])");

  function open(flap) {
    if (opened()) opened().open = false;
    flap.open = true;
    // On the body, where a live update leaves it alone.
    const shift = (pixels) => document.body.style.setProperty("--flap-shift", `${pixels}px`);
    shift(0);
    const leaf = flap.querySelector(".leaf");
    shift(Math.min(0, document.documentElement.clientWidth - MARGIN - leaf.getBoundingClientRect().right));
    leaf.scrollIntoView({ block: "nearest" });
  }

  // A phone raises its keyboard only for a focus that is given during the tap itself.
  on("click", ".flap > summary", ({ parentElement: flap }, event) => {
    event.preventDefault();
    if (flap.open && event.detail < 2) return (flap.open = false);
    open(flap);
    fieldOf(flap)?.focus();
  });
  document.addEventListener("click", ({ target }) => {
    if (opened() && target.isConnected && !target.closest(".flap[open], dialog, .toast")) opened().open = false;
  });
  on("focusin", "main *", (focused) => Lamplight.byKeyboard && opened() && !opened().contains(focused) && (opened().open = false));
  document.addEventListener("keydown", ({ key }) => {
    const flap = opened();
    if (key !== "Escape" || !flap || document.querySelector("dialog[open]")) return;
    flap.open = false;
    flap.firstElementChild.focus();
  });
  document.addEventListener("lamplight:answered", ({ detail: { element, ok } }) => {
    const flap = element.closest(".flap:not([open])");
    if (ok && flap && (document.activeElement === document.body || flap.contains(document.activeElement))) {
      flap.firstElementChild.focus({ preventScroll: true });
    }
  });

  // What was typed before a reload has come back, and must be seen.
  const unsent = [...document.querySelectorAll(".flap")].find((flap) => fieldOf(flap)?.value);
  if (unsent) open(unsent);
})();
