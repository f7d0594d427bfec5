// Results come as one types, and the arrow keys go through them.
"use strict";

(() => {
  const PAUSE_MS = 150;
  let timer, asking = 0;

  async function seek(box) {
    const mine = ++asking;
    const address = `${location.pathname}?${new URLSearchParams({ q: box.value })}`;
    history.replaceState(null, "", address);
    const { status, text } = await Lamplight.call(address, { headers: { "X-Typing": "1" } });
    if (mine !== asking) return;
    if (![200, 400].includes(status)) return Lamplight.toast(gettext("The server can't be reached, so nothing can be searched. Try again."), "problem");
    const fresh = new DOMParser().parseFromString(text, "text/html");
    for (const id of ["tally", "results"]) Lamplight.morph(document.getElementById(id), fresh.getElementById(id).outerHTML, "outerHTML");
  }

  Lamplight.on("input", "#q", (box) => {
    clearTimeout(timer);
    timer = setTimeout(seek, PAUSE_MS, box);
  });

  document.addEventListener("keydown", (event) => {
    const stops = [...document.querySelectorAll("#q, #results a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !stops.includes(event.target)) return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  });
})();
