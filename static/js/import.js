// The import page: look first, then confirm. The form never leaves the page, so a refusal loses nothing.
"use strict";

(() => {
  const form = document.getElementById("import");
  const found = document.getElementById("found");
  const { file, text } = form.elements;
  const UNREACHABLE = gettext("The server can't be reached, or the file has changed since it was chosen. Try again.");
  // One key for each preview, so that confirming twice imports once.
  let key;
  let asked = 0;

  function forget() {
    asked++;
    found.ariaBusy = false;
    found.replaceChildren();
  }

  async function send(confirming) {
    const mine = ++asked;
    const body = new FormData(form);
    // Typing clears the file, so a file that is there was chosen last. The text stays in its box.
    if (file.files.length) body.delete("text");
    if (confirming) body.set("confirm", "yes");
    else key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    for (const box of confirming ? found.querySelectorAll("input:not(:checked)") : []) body.append("leave_out", box.value);
    const headers = { "HX-Request": "true", ...(confirming && { "Idempotency-Key": key }) };
    found.ariaBusy = true;
    const response = await fetch(location.pathname, { method: "POST", body, headers }).catch(() => null);
    const answer = await (response?.ok ? response.text() : response?.json())?.catch(() => null);
    if (mine !== asked) return;
    found.ariaBusy = false;
    if (response?.ok && answer) {
      found.innerHTML = answer;
      htmx.process(found);
      if (confirming) form.reset();
    } else {
      // After a failed confirmation its button stays, to be tried again under the same key.
      if (confirming) found.querySelector(".problem")?.remove();
      else found.replaceChildren();
      found.prepend(Object.assign(document.createElement("p"), { className: "paper problem", role: "alert", textContent: answer?.error?.message ?? UNREACHABLE }));
    }
    found.focus();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter?.name === "confirm");
  });
  file.addEventListener("change", () => (file.files.length ? send(false) : forget()));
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
      if (event.dataTransfer.files.length > 1) return Lamplight.toast(gettext("Drop one file at a time."), "problem");
      file.files = event.dataTransfer.files;
      send(false);
    });
  }
})();
