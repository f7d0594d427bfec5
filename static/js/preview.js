// A form in the dialog with `data-preview` shows what sending it would do. The server works that out.
"use strict";

(() => {
  const dialog = document.getElementById("dialog");
  const current = () => dialog.open && dialog.querySelector("[data-preview]");
  let asked = 0;
  let previewed;

  async function preview() {
    const form = (previewed = current());
    if (!form) return;
    const place = form.querySelector("[data-previewed]");
    const mine = ++asked;
    place.ariaBusy = true;
    const { status, answer, text } = await Lamplight.post(form.dataset.preview, new URLSearchParams(new FormData(form)));
    if (mine !== asked) return;
    const trouble = answer.error?.message ?? gettext("The server can't be reached, so there is no preview.");
    if (status === 200) place.innerHTML = text;
    else place.replaceChildren(Lamplight.make("p", { className: "problem", textContent: trouble }));
    place.ariaBusy = false;
  }

  let timer;
  // After the page's own listeners, which may untick the opposite box.
  const soon = () => (clearTimeout(timer), (timer = setTimeout(preview, 80)));
  Lamplight.on("input", "[data-preview]", soon);
  document.addEventListener("lamplight:changed", soon);
  document.addEventListener("lamplight:shown", () => current() !== previewed && preview());
})();
