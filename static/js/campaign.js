// Sessions, notes and the pages that are read rather than played on.
"use strict";

(() => {
  const dialog = document.getElementById("dialog");
  const noteBox = document.getElementById("note-box");

  // The server's day may not be the table's: an evening in America is tomorrow in UTC.
  document.addEventListener("lamplight:sending", ({ detail }) => {
    if (!detail.elt.matches("[data-today]")) return;
    const now = new Date();
    detail.formData.set("played_on", new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10));
  });

  // What was typed in the note box goes along into the whisper, without passing through an address.
  // A whisper that is already half written stays as it is.
  let carried;
  document.addEventListener("htmx:afterSwap", () => {
    const text = document.getElementById("whisper")?.elements.text;
    if (!text || text.value || !noteBox) return;
    text.value = carried = noteBox.elements.text.value;
    text.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // The log's filter asks the server, since the page holds only the last few entries.
  const sifted = document.getElementById("sifted");
  let asking = 0;
  async function sift() {
    if (!sifted || sifted.hidden) return;
    const mine = ++asking;
    const query = new URLSearchParams(new FormData(sifted.querySelector("form") ?? undefined));
    const { status, text } = await Lamplight.call(`${document.body.dataset.root}log/panel?${query}`);
    if (mine !== asking) return;
    if (status !== 200) return Lamplight.toast(gettext("The server can't be reached, so the log can't be filtered. Try again."), "problem");
    Lamplight.morph(sifted, text, "innerHTML");
    Lamplight.tell("lamplight:shown");
  }
  Lamplight.on("click", "#sift", (button) => {
    sifted.hidden = !sifted.hidden;
    button.ariaExpanded = !sifted.hidden;
    sift();
  });
  Lamplight.on("change", "#sifted select", sift);
  document.addEventListener("lamplight:changed", sift);

  // A move made from the foot of the sheet may leave a question at its head.
  let asked;
  document.addEventListener("lamplight:sending", ({ detail }) => {
    asked = detail.elt.matches("[data-follow]") ? Date.now() : asked;
  });
  document.addEventListener("lamplight:shown", ({ detail }) => {
    const prompt = detail?.added.map((region) => region.querySelector("[data-waiting]")).find(Boolean);
    if (!prompt || !(Date.now() - asked < 3000)) return;
    asked = undefined;
    // Closing the dialog returns the focus, and the view with it, to the button that opened it.
    const show = () => prompt.scrollIntoView({ block: "center" });
    if (dialog.open) dialog.addEventListener("close", show, { once: true });
    else show();
  });

  document.addEventListener("lamplight:answered", ({ detail: { element, ok, answer } }) => {
    if (ok && answer.logged && element.id === "whisper" && noteBox && noteBox.elements.text.value === carried) noteBox.reset();
  });
})();
