// The page's one dialog. Closing it loses nothing that was typed: that comes back when it is opened again.
"use strict";

(() => {
  const { dirty, on } = Lamplight;
  const dialog = document.getElementById("dialog");
  const body = document.getElementById("dialog-body");
  const drafts = new Map();
  let source = "";

  const fields = () => [...body.querySelectorAll("input, textarea, select")].filter((field) => !field.matches("[data-save], [data-preference], [type=file]"));
  const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
  const isText = (field) => field.matches("textarea, input:not([type]), [type=text]");
  const hasUnsent = () => fields().some((field) => dirty.has(field) && isText(field) && field.value !== field.defaultValue);

  // A name for each field that holds when the dialog is drawn again with a few more or fewer.
  function named() {
    const counts = {};
    return fields().map((field) => {
      const name = `${field.form?.getAttribute("hx-post")} ${field.name} ${isTicked(field) ? field.value : ""}`;
      return [`${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`, field];
    });
  }

  function keepDraft() {
    if (!hasUnsent()) return drafts.delete(source);
    drafts.set(source, new Map(named().map(([name, field]) => [name, isTicked(field) ? field.checked : field.value])));
  }

  function restoreDraft() {
    for (const [name, field] of drafts.has(source) ? named() : []) {
      const [property, kept] = [isTicked(field) ? "checked" : "value", drafts.get(source).get(name)];
      if (kept === undefined || kept === field[property] || field.type === "hidden") continue;
      field[property] = kept;
      dirty.add(field);
    }
    if (!hasUnsent()) return;
    const note = Object.assign(document.createElement("div"), { className: "notice inline" });
    const discard = Object.assign(document.createElement("button"), { type: "button", textContent: "Discard it" });
    discard.onclick = () => (drafts.delete(source), htmx.ajax("get", source, body));
    note.dataset.local = "";
    note.append(Object.assign(document.createElement("p"), { className: "grow", textContent: "What you typed is back, and not saved yet." }), discard);
    body.querySelector("#dialog-title").after(note);
  }

  function open() {
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    // On a phone, focusing the first field would cover the dialog with a keyboard.
    const first = Lamplight.byKeyboard && fields().find((field) => isText(field) && !field.readOnly && field.checkVisibility());
    const title = body.querySelector("#dialog-title");
    title.tabIndex = -1;
    (body.querySelector("[autofocus]") || first || title).focus();
    Lamplight.tell("lamplight:shown");
  }

  Lamplight.showDialog = (content) => {
    source = "";
    body.replaceChildren(content);
    open();
  };
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    source = detail.xhr.responseURL;
    restoreDraft();
    open();
  });
  on("input", "#dialog-body", () => setTimeout(keepDraft));
  document.addEventListener("lamplight:answered", ({ detail: { element, ok, answer } }) => {
    if (!ok || !("logged" in answer) || !dialog.contains(element)) return;
    if (dialog.open) keepDraft();
    else drafts.delete(source);
  });

  on("click", "[data-close]", () => dialog.close());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && !hasUnsent() && dialog.close());
  document.addEventListener("lamplight:changed", async () => {
    if (!dialog.open || !body.querySelector("[data-live]")) return;
    const asked = source;
    const response = await fetch(asked, { headers: { "HX-Request": "true" } }).catch(() => null);
    const html = response?.ok && (await response.text());
    if (html && asked === source && dialog.open) Lamplight.morph(body, html, "innerHTML");
  });
})();
