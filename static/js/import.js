// The import page: look first, then confirm. The form never leaves the page, so a refusal loses nothing.
"use strict";

(() => {
  const form = document.getElementById("import");
  const found = document.getElementById("found");
  const { file, text } = form.elements;
  const UNREACHABLE = gettext("The server can't be reached, or the file has changed since it was chosen. Try again.");
  const UPLOAD_MS = 10 * 60 * 1000;
  // One key for each preview, so that confirming twice imports once.
  let key;
  let asked = 0;
  // What the person has changed in the preview: guesses, by their keys.
  let corrections = new Map();

  function forget() {
    asked++;
    corrections = new Map();
    found.ariaBusy = false;
    found.replaceChildren();
  }

  // A correction draws the preview again, and must leave it as it stood.
  function redraw(html) {
    const states = [...found.querySelectorAll("details[id], [type=checkbox]")].map((each) => [each.id, each.open, each.checked]);
    const focused = found.contains(document.activeElement) && document.activeElement.id;
    found.innerHTML = html;
    for (const [id, open, checked] of states) Object.assign(document.getElementById(id) ?? {}, { open, checked });
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    htmx.process(found);
  }

  function refuse(message) {
    found.querySelector(".problem")?.remove();
    found.prepend(Lamplight.make("p", { className: "paper problem", role: "alert", textContent: message }));
    found.focus();
  }

  function look() {
    forget();
    const most = Number(file.dataset.most);
    if (file.files.length <= most) return send(false);
    refuse(interpolate(gettext("Choose at most %(most)s files at once, or zip them."), { most }, true));
  }

  async function send(confirming) {
    const mine = ++asked;
    const first = !found.children.length;
    const body = new FormData(form);
    // Typing clears the file, so a file that is there was chosen last. The text stays in its box.
    if (file.files.length) body.delete("text");
    if (confirming) body.set("confirm", "yes");
    else key = Lamplight.newKey();
    for (const box of confirming ? found.querySelectorAll("[type=checkbox]:not(:checked)") : []) body.append("leave_out", box.value);
    for (const [name, value] of corrections) body.set(`corrections.${name}`, value);
    const headers = confirming && { "Idempotency-Key": key };
    found.ariaBusy = true;
    const { status, answer, text: html } = await Lamplight.post(location.pathname, body, { headers, patience: UPLOAD_MS });
    if (mine !== asked) return;
    found.ariaBusy = false;
    // After a failure the preview stays, to be confirmed again under the same key.
    if (status !== 200) return refuse(answer.error?.message ?? UNREACHABLE);
    redraw(html);
    if (confirming) form.reset();
    if (confirming || first) {
      found.focus({ preventScroll: true });
      found.scrollIntoView();
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.name === "confirm") send(true);
    else look();
  });
  file.addEventListener("change", () => (file.files.length ? look() : forget()));
  // A name changes nothing else, and drawing again as its box is left would swallow a tap on the button.
  found.addEventListener("input", ({ target }) => {
    if (!target.dataset.guess) return;
    const value = target.value.trim() || target.defaultValue;
    corrections.set(target.dataset.guess, value);
    if (target.matches("select")) return send(false);
    const card = target.closest(".brought");
    card.querySelector(".called").textContent = value;
    card.querySelector("[type=checkbox]")?.setAttribute("value", value);
  });
  text?.addEventListener("input", () => {
    file.value = "";
    forget();
  });

  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("dropping", name === "dragover");
      if (name !== "drop") return;
      file.files = event.dataTransfer.files;
      look();
    });
  }
})();
