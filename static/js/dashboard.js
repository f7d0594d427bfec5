// Marks in the strip whose roll is under way and for whom something waits, so that neither renders a card again.
"use strict";

(() => {
  function mark() {
    for (const card of document.querySelectorAll("[data-card]")) {
      for (const state of ["waits", "rolls"]) {
        card.classList.toggle(state, Boolean(document.querySelector(`[data-${state}-for="${card.dataset.card}"]`)));
      }
    }
  }
  document.addEventListener("lamplight:shown", mark);
  mark();

  // The line of tags is too low to be a button, and leads to where they are.
  Lamplight.on("click", ".carried", (line) => line.closest(".card").querySelector("summary").click());
})();
