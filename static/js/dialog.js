// The page's one dialog. Closing it loses nothing that was typed: that comes back when it is opened again.
"use strict";

(() => {
  const { drafts, on } = Lamplight;
  const dialog = document.getElementById("dialog");
  const body = document.getElementById("dialog-body");
  // By the dialog's address.
  const kept = new Map();
  let source = "";

  const keepDraft = () => (drafts.hasUnsent(body) ? kept.set(source, drafts.take(body)) : kept.delete(source));

  function restoreDraft() {
    drafts.putBack(body, kept.get(source) ?? {});
    const discard = () => (kept.delete(source), htmx.ajax("get", source, body));
    if (drafts.hasUnsent(body)) body.querySelector("#dialog-title").after(drafts.notice(discard));
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    // On a phone, focusing the first field would cover the dialog with a keyboard.
    const field = drafts.textFields(body).find((each) => !each.readOnly && each.checkVisibility());
    const first = (Lamplight.byKeyboard || (!field?.value && matchMedia("(pointer: fine)").matches)) && field;
    const title = body.querySelector("#dialog-title");
    title.tabIndex = -1;
    (body.querySelector("[autofocus]") || first || title).focus({ preventScroll: !Lamplight.byKeyboard });
    Lamplight.tell("lamplight:shown");
  }

  Lamplight.showDialog = (content) => {
    source = "";
    body.replaceChildren(content);
    htmx.process(body);
    open();
  };
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    source = detail.xhr.responseURL;
    restoreDraft();
    open();
  });
  on("input", "#dialog-body", keepDraft);
  document.addEventListener("lamplight:answered", ({ detail: { element, ok, answer } }) => {
    if (!ok || !("logged" in answer) || !dialog.contains(element)) return;
    if (dialog.open) keepDraft();
    else kept.delete(source);
  });

  on("click", "[data-close]", () => dialog.close());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && !drafts.hasUnsent(body) && dialog.close());
  document.addEventListener("lamplight:changed", async () => {
    if (!dialog.open || !body.querySelector("[data-live]")) return;
    const asked = source;
    const response = await fetch(asked, { headers: { "HX-Request": "true" } }).catch(() => null);
    const html = response?.ok && (await response.text());
    if (asked !== source || !dialog.open) return;
    body.querySelector(".gone")?.remove();
    if (html) Lamplight.morph(body, html, "innerHTML");
    else if (response?.status === 404) {
      const words = { className: "notice gone", role: "status", textContent: "This has just been removed." };
      body.querySelector("#dialog-title").after(Object.assign(document.createElement("p"), words));
    }
  });
})();
