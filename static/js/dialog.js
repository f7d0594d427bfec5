// The page's one dialog. Closing it loses nothing that was typed: that comes back when it is opened again.
"use strict";

(() => {
  const { drafts, make, on } = Lamplight;
  const dialog = document.getElementById("dialog");
  const body = document.getElementById("dialog-body");
  let source = "";

  const keepDraft = () => source && drafts.store(source, drafts.hasUnsent(body) ? drafts.take(body) : {});

  function restoreDraft() {
    const discard = () => (drafts.store(source, {}), htmx.ajax("get", source, body));
    if (drafts.putBack(body, drafts.load(source)).length) body.querySelector("#dialog-title").after(drafts.notice(discard));
  }

  // A late answer closes the dialog that it came from, and not one that was opened since.
  Lamplight.dialogsShown = 0;
  function open() {
    Lamplight.dialogsShown++;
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
    else drafts.store(source, {});
  });

  on("click", "[data-close]", () => dialog.close());
  // A selection that is dragged out of the dialog also ends in a click on the backdrop.
  let pressed;
  dialog.addEventListener("pointerdown", (event) => (pressed = event.target));
  dialog.addEventListener("click", ({ target, x, y }) => {
    if (target !== dialog || pressed !== dialog || drafts.hasUnsent(body)) return;
    dialog.close();
    // The menu holds the X-card, so a tap on it goes through the backdrop.
    if (!body.querySelector(".menu")) document.elementFromPoint(x, y)?.closest(".bar [data-key=m]")?.click();
  });
  document.addEventListener("lamplight:changed", async () => {
    if (!dialog.open || !body.querySelector("[data-live]")) return;
    const asked = source;
    const { status, text } = await Lamplight.call(asked);
    if (asked !== source || !dialog.open) return;
    body.querySelector(".gone")?.remove();
    if (status === 200) Lamplight.morph(body, text, "innerHTML");
    else if (status === 404) {
      const words = { className: "notice gone", role: "status", textContent: gettext("This has just been removed.") };
      body.querySelector("#dialog-title").after(make("p", words));
    }
  });
})();
