// Fills the status boxes' list of suggestions when one of them gets the focus, and again as the table moves on.
"use strict";

(() => {
  let asked = 0;
  async function fill() {
    if (!document.activeElement.matches("[list=status-names]")) return;
    const mine = ++asked;
    const { names } = (await Lamplight.call(`${document.body.dataset.root}status-names`)).answer;
    const list = document.getElementById("status-names");
    // Touching the list closes its pop-up, so it is left alone unless it has changed.
    if (!names || mine !== asked || names.join() === [...list.options].map((option) => option.value).join()) return;
    list.replaceChildren(...names.map((name) => Lamplight.make("option", { value: name })));
  }
  document.addEventListener("focusin", fill);
  document.addEventListener("lamplight:answered", fill);
  fill();
})();
