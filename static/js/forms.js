// A form that leads to another page is sent without leaving this one.
// So a refusal or a lost answer loses nothing that was typed, and Back never asks to send it again.
"use strict";

(() => {
  const { call, kept, make, newKey, tell } = Lamplight;
  // The server remembers a key for a day.
  const KEY_LIFE_MS = 24 * 3600 * 1000;
  const UPLOAD_MS = 10 * 60 * 1000;

  function complain(form, message, again) {
    const note = make("div", { className: "problem stack tight", role: "alert", textContent: message });
    note.dataset.local = "";
    if (again) note.append(make("button", { type: "button", className: "primary", textContent: gettext("Try again"), onclick: again }));
    form.append(note);
    note.scrollIntoView({ block: "nearest" });
  }

  // The server has drawn the form again, with what is wrong. It knows neither the chosen files nor what was typed since.
  function redraw(form, fresh) {
    for (const field of form.querySelectorAll("textarea, [type=text]")) Object.assign(fresh.elements.namedItem(field.name) ?? {}, { value: field.value });
    for (const chosen of form.querySelectorAll("[type=file]")) {
      const blank = fresh.elements.namedItem(chosen.name);
      chosen.ariaInvalid = blank.getAttribute("aria-invalid");
      blank.replaceWith(chosen);
    }
    form.replaceChildren(...fresh.childNodes);
    window.htmx?.process(form);
    tell("lamplight:shown");
    const wrong = form.querySelector("[aria-invalid=true]") ?? Object.assign(form.querySelector(".problem"), { tabIndex: -1 });
    wrong.focus({ preventScroll: true });
    wrong.scrollIntoView({ block: "center" });
  }

  async function send(form, name, path, body) {
    if (form.dataset.state === "saving") return;
    form.dataset.state = "saving";
    form.querySelector(":scope > .problem[data-local]")?.remove();
    kept.set(name, body.get("intent"), KEY_LIFE_MS);
    const { status, answer, text, ledTo } = await call(path, { method: "POST", body, patience: body instanceof FormData ? UPLOAD_MS : 30000 });
    const unknown = !status || status >= 500;
    if (!unknown) kept.remove(name);
    if (ledTo && !unknown) {
      tell("lamplight:spent", form);
      Lamplight.leave?.();
      // A page that was only this form is of no more use, so Back passes over it.
      return form.matches("[data-draft]") ? location.replace(ledTo) : location.assign(ledTo);
    }
    form.dataset.state = "";
    const page = new DOMParser().parseFromString(status === 400 ? text : "", "text/html");
    const fresh = page.querySelector("form[method=post]:has(.problem)");
    if (fresh) return redraw(form, fresh);
    const lost = gettext("The server couldn't be reached, so this may not be saved. Trying again won't do it twice.");
    complain(form, answer.error?.message ?? lost, unknown && (() => send(form, name, path, body)));
  }

  // On the window, to come after any script that sends a form by itself.
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || !form.matches("[method=post]")) return;
    event.preventDefault();
    const path = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname;
    const fields = new FormData(form);
    if (submitter?.name) fields.append(submitter.name, submitter.value);
    // Until it is answered, the same form goes under the same key, even after a reload.
    const fixed = [...form.querySelectorAll("[type=hidden]:not([name=intent], [name=csrfmiddlewaretoken])")].map((field) => field.value);
    const name = `form ${path} ${fixed}`;
    fields.set("intent", kept.get(name) ?? newKey());
    send(form, name, path, form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields));
  });
})();
