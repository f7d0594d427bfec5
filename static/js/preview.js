// A form in the dialog with `data-preview` shows what sending it would do. The server works that out.
"use strict";

(() => {
  const dialog = document.getElementById("dialog");
  const current = () => dialog.open && dialog.querySelector("[data-preview]");
  const problem = (textContent) => Object.assign(document.createElement("p"), { className: "problem", textContent });
  let asked;
  let previewed;

  async function preview() {
    const form = (previewed = current());
    if (!form) return;
    const place = form.querySelector("[data-previewed]");
    asked?.abort();
    const { signal } = (asked = new AbortController());
    place.ariaBusy = true;
    const headers = { "HX-Request": "true", "X-CSRFToken": document.body.dataset.csrf };
    try {
      const response = await fetch(form.dataset.preview, { method: "POST", body: new URLSearchParams(new FormData(form)), headers, signal });
      if (response.ok) place.innerHTML = await response.text();
      else place.replaceChildren(problem((await response.json()).error.message));
    } catch {
      if (signal.aborted) return;
      place.replaceChildren(problem(gettext("The server can't be reached, so there is no preview.")));
    }
    place.ariaBusy = false;
  }

  let timer;
  // After the page's own listeners, which may untick the opposite box.
  const soon = () => (clearTimeout(timer), (timer = setTimeout(preview, 80)));
  Lamplight.on("input", "[data-preview]", soon);
  document.addEventListener("lamplight:changed", soon);
  document.addEventListener("lamplight:shown", () => current() !== previewed && preview());
})();
