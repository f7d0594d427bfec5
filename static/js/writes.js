// Every write is an htmx POST. This makes each an intent, and shows whether it was saved.
"use strict";

(() => {
  const { dirty, intents, kept, make, on, tell } = Lamplight;
  const dialog = document.getElementById("dialog");
  const unreachable = { message: gettext("The server couldn't be reached, so this may not be saved. Try again.") };
  const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);
  const savedValue = (field) => field.dataset.was ?? (field.type === "checkbox" ? String(field.defaultChecked) : field.defaultValue);

  // A form of settings sends itself when any of them changes.
  const SETTINGS = "form[data-keep][hx-trigger=change]";
  const settingsOf = (form) => String(new URLSearchParams(new FormData(form)));

  function remember(field, value) {
    if (field.matches("select")) field.dataset.was = value;
    else if (field.type === "checkbox") field.defaultChecked = value.toLowerCase() === "true";
    else field.defaultValue = value;
  }

  function save(field) {
    if (valueOf(field) !== savedValue(field)) htmx.trigger(field, "save");
    else if (!field.dataset.state?.match(/saving/)) settle(field, "");
  }
  on("change", "[data-save]", save);
  on("focusout", "[data-save]", (field) => dirty.has(field) && !field.dataset.state?.match(/saving|failed/) && save(field));
  document.addEventListener("visibilitychange", () => document.hidden && document.activeElement.matches("[data-save]") && save(document.activeElement));
  on("keydown", "textarea.quiet[data-save]", (field, event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      field.blur();
    }
  });
  // Trying again is safe: the key is the same, and the server refuses if someone else has changed the field.
  document.addEventListener("lamplight:connected", () => document.querySelectorAll("[data-save][data-state=failed]").forEach((field) => intents.isLost(field) && save(field)));
  addEventListener("beforeunload", (event) => document.querySelector("[data-save][data-state=failed]") && event.preventDefault());

  // An iPhone has no beforeunload, so what isn't saved yet is kept, and offered when the field is next shown.
  const keptAs = (path, name) => `field ${path} ${name}`;
  const placeOf = (field) => keptAs(field.getAttribute("hx-post"), field.name);
  const TYPED_IN = "[data-save]:not(select, [type=checkbox])";
  const keep = (field) => kept.set(placeOf(field), { value: field.value, was: savedValue(field) });
  on("input", TYPED_IN, keep);
  function offerUnsaved(within) {
    for (const field of within.querySelectorAll(TYPED_IN)) {
      const { value, was } = kept.get(placeOf(field)) ?? {};
      if (value?.trim() === field.value.trim()) kept.remove(placeOf(field));
      if (!kept.get(placeOf(field)) || dirty.has(field)) continue;
      const [now, label] = [savedValue(field), field.getAttribute("aria-label")];
      field.value = value;
      if (was === now) failed(field, { message: interpolate(gettext("What you typed in “%(label)s” is back, and not saved yet."), { label }, true) });
      else failed(field, { code: "edit_conflict", fields: { [field.name]: [now] }, message: interpolate(gettext("What you typed in “%(label)s” wasn't saved. It has since been changed to:"), { label }, true) });
    }
  }
  addEventListener("DOMContentLoaded", () => offerUnsaved(document));
  document.addEventListener("htmx:afterSwap", () => queueMicrotask(() => offerUnsaved(dialog)));

  // However long an answer takes, only a counter takes another tap meanwhile.
  on("htmx:confirm", `[data-state=saving]:not([data-save], [data-silent], ${Lamplight.COUNTER})`, (element, event) => element === event.target && event.preventDefault());

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const element = detail.elt;
    if (detail.verb !== "post") return;
    if (element.matches("[data-save]")) {
      detail.parameters[element.name] = valueOf(element);
      detail.parameters[`was.${element.name}`] = savedValue(element);
    }
    if (element.matches("[data-visible-only]")) {
      for (const field of element.elements) if (field.name && !field.offsetParent) delete detail.parameters[field.name];
    }
    tell("lamplight:sending", detail);
    const here = {
      value: element.matches(SETTINGS) ? settingsOf(element) : element.matches("[data-save]") && valueOf(element),
      typed: [...(element.elements ?? [])].map((field) => [field, field.value]),
      closes: dialog.contains(element) && !element.closest("[data-stay], [data-save], .stepper") && Lamplight.dialogsShown,
    };
    // What is silent is worked out afresh and sent again by its own script, so it needs no key.
    if (element.matches("[data-silent]")) return void (detail.headers["X-CSRFToken"] = document.body.dataset.csrf);
    detail.intent = intents.begin(detail, here);
    Object.assign(detail.headers, intents.headers(detail.intent));
  });

  const replyTo = (xhr) => Lamplight.reply(xhr.status, xhr.getResponseHeader("X-Lamplight"), xhr.responseText);

  // Answers to writes are JSON, and never swapped in: the socket brings what changed.
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    detail.shouldSwap = detail.requestConfig.verb === "get" && replyTo(detail.xhr).status === 200;
    detail.isError = false;
  });

  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    const { xhr, requestConfig } = detail;
    const { elt: element, intent, verb } = requestConfig;
    if (intent) intents.sent(intent);
    element.dataset.state = "saving";
    // Not one of htmx's events, since an update may take the element off the page before its answer comes.
    xhr.addEventListener("loadend", () => {
      const { status, answer } = replyTo(xhr);
      if (intent) return intents.answered(intent, { status, answer });
      const ok = status >= 200 && status < 300;
      if (ok || verb === "post") settle(element, "");
      else failed(element, answer.error ?? { message: gettext("The server can't be reached just now. Try again.") });
      if (ok && verb === "post") Lamplight.expect(answer.seq);
      tell("lamplight:answered", { element, ok, answer });
    });
  });

  document.addEventListener("lamplight:outcome", ({ detail: { intent, answer, ok, unknown } }) => {
    // After a reload, a control is known only by its id, and only a tap on Try again concerns it.
    const mine = intent.here || (intent.retried && intent.page === location.pathname);
    const element = intent.here?.element ?? (mine && document.getElementById(intent.id) || document.createElement("span"));
    for (const [name, value] of ok ? new URLSearchParams(intent.body) : []) {
      if (kept.get(keptAs(intent.path, name))?.value === value) kept.remove(keptAs(intent.path, name));
    }
    if (ok) succeeded(element, answer, intent.here ?? { typed: [] }, mine ? intent.go : undefined);
    else if (unknown && !(element.isConnected && element.matches("[data-save]") && intent.here)) settle(element, "failed");
    else failed(element, answer.error ?? unreachable);
    tell("lamplight:answered", { element, ok, answer });
  });

  function settle(element, state) {
    element.dataset.state = state;
    element.removeAttribute("aria-invalid");
    if (element.nextElementSibling?.matches("[data-local]")) element.nextElementSibling.remove();
    if (state === "failed") return;
    dirty.delete(element);
    if (element.matches(TYPED_IN)) kept.remove(placeOf(element));
  }

  function succeeded(element, answer, latest, go) {
    // When it was an earlier try that acted, whatever has been typed since is still unsent.
    const { value, typed } = (answer.repeat && latest.earlier) || latest;
    const differs = ([field, was]) => field.value !== was;
    const overtaken = typed !== latest.typed && typed.some(([field, was]) => dirty.has(field) && differs([field, was]));
    settle(element, "saved");
    setTimeout(() => element.dataset.state === "saved" && (element.dataset.state = ""), 1500);
    if (element.matches("[data-save]") && value !== undefined) {
      const current = valueOf(element);
      remember(element, value);
      Lamplight.forgetPostponed(element);
      if (current !== value) dirty.add(element), keep(element);
      if (current !== value && answer.repeat) save(element);
    } else if (element.matches(SETTINGS) && value !== undefined) {
      if (settingsOf(element) !== value) htmx.trigger(element, "change");
    } else if (element.matches("form:not([data-keep])") && typed.length && !overtaken) {
      // Someone quick may already be typing the next one.
      const since = typed.filter(differs).map(([field]) => [field, field.value]);
      element.reset();
      since.forEach(([field, value]) => ((field.value = value), dirty.add(field)));
      element.closest(".left")?.remove();
      if (element.matches("[data-fold]")) element.closest("details").open = false;
    }
    if (go !== undefined && !overtaken) {
      Lamplight.leave();
      return location.assign(go || answer.url);
    }
    if (latest.closes === Lamplight.dialogsShown && !overtaken) dialog.close();
    Lamplight.expect(answer.seq);
  }

  function offerToUndoTogether(element, { message, fields }) {
    const content = document.getElementById("undo-together").content.cloneNode(true);
    const button = content.querySelector(".primary");
    content.querySelector("p").textContent = message;
    button.setAttribute("hx-post", element.getAttribute("hx-post"));
    button.setAttribute("hx-vals", JSON.stringify(fields));
    Lamplight.showDialog(content);
  }

  function failed(element, error) {
    settle(element, "failed");
    if (error.code === "undo_conflict" && error.fields) return offerToUndoTogether(element, error);
    if (!element.isConnected || !element.matches("[data-save], form:not(#roller)")) return Lamplight.toast(error.message, "problem");
    const note = make("div", { className: "problem", role: "alert", textContent: error.message });
    note.dataset.local = "";
    if (element.matches("[data-save]")) {
      dirty.add(element);
      element.setAttribute("aria-invalid", "true");
      const choices = make("div", { className: "row" });
      const button = (text, onclick) => choices.append(make("button", { type: "button", textContent: text, onclick }));
      if (error.code === "edit_conflict") {
        remember(element, error.fields[element.name][0]);
        note.append(make("q", { textContent: savedValue(element) }));
      }
      note.append(choices);
      button(gettext("Save mine"), () => htmx.trigger(element, "save"));
      button(gettext("Drop mine"), () => {
        if (element.type === "checkbox") element.checked = element.defaultChecked;
        else element.value = savedValue(element);
        settle(element, "");
        intents.giveUp(element);
        Lamplight.catchUp(element);
      });
    }
    element.after(note);
    if (!note.offsetParent) Lamplight.toast(error.message, "problem");
    else if (!element.matches("[data-save]")) note.scrollIntoView({ block: "nearest" });
  }
})();
