// Every write is an htmx POST. This gives each its idempotency key, and shows whether it was saved.
"use strict";

(() => {
  const { dirty, on, tell } = Lamplight;
  const dialog = document.getElementById("dialog");
  // An intent that got no answer keeps its key, so that trying again can't act twice.
  const unanswered = new WeakMap();
  const queue = new WeakMap();
  // crypto.randomUUID doesn't exist on plain HTTP, which is what a home network has.
  const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);
  const savedValue = (field) => field.dataset.was ?? (field.type === "checkbox" ? String(field.defaultChecked) : field.defaultValue);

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
  document.addEventListener("lamplight:connected", () => document.querySelectorAll("[data-save][data-state=failed]").forEach((field) => unanswered.has(field) && save(field)));
  addEventListener("beforeunload", (event) => document.querySelector("[data-save][data-state=failed]") && event.preventDefault());

  // A double tap is one intent, except on a counter, which asks for every tap to be queued.
  on("htmx:confirm", "[data-state=saving]:not([data-save], [data-silent])", (element, event) => {
    if (element === event.target && !(element.matches("button") && element.closest("[hx-sync*='queue all']"))) event.preventDefault();
  });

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
    const request = detail.path + new URLSearchParams(detail.formData);
    const earlier = unanswered.get(element);
    const intent = { request, key: earlier?.request === request ? earlier.key : newKey(), value: element.matches("[data-save]") && valueOf(element) };
    queue.set(element, intent);
    detail.headers["X-CSRFToken"] = document.body.dataset.csrf;
    if (!element.matches("[data-silent]")) detail.headers["Idempotency-Key"] = intent.key;
  });

  // Answers to writes are JSON, and never swapped in: the socket brings what changed.
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    detail.shouldSwap = detail.requestConfig.verb === "get" && detail.xhr.status === 200;
    detail.isError = false;
  });

  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    const { xhr, requestConfig } = detail;
    const element = requestConfig.elt;
    const intent = queue.get(element);
    const place = { inDialog: dialog.contains(element), stays: element.closest("[data-stay], [data-save], .stepper") };
    const typed = [...(element.elements ?? [])].map((field) => [field, field.value]);
    element.dataset.state = "saving";
    // Not one of htmx's events, since an update may take the element off the page before its answer comes.
    xhr.addEventListener("loadend", () => {
      let answer = {};
      try {
        answer = JSON.parse(xhr.responseText);
      } catch {
        // A dialog's HTML, or no answer at all.
      }
      if (xhr.status === 0 || xhr.status >= 500) unanswered.set(element, intent);
      else unanswered.delete(element);
      const ok = xhr.status >= 200 && xhr.status < 300;
      if (!ok) failed(element, answer.error ?? { message: "The server couldn't be reached, so this may not be saved. Try again." });
      else if (requestConfig.verb === "post") succeeded(element, answer, intent, place, typed);
      else settle(element, "");
      tell("lamplight:answered", { element, ok, answer });
    });
  });

  function settle(element, state) {
    element.dataset.state = state;
    element.removeAttribute("aria-invalid");
    if (element.nextElementSibling?.matches("[data-local]")) element.nextElementSibling.remove();
    if (state !== "failed") dirty.delete(element);
  }

  function succeeded(element, answer, intent, place, typed) {
    settle(element, "saved");
    setTimeout(() => element.dataset.state === "saved" && (element.dataset.state = ""), 1500);
    if (element.matches("[data-save]")) {
      const current = valueOf(element);
      remember(element, intent.value);
      Lamplight.forgetPostponed(element);
      if (current !== intent.value) dirty.add(element);
    } else if (element.matches("form:not([data-keep])")) {
      // Someone quick may already be typing the next one.
      const since = typed.filter(([field, value]) => field.value !== value).map(([field]) => [field, field.value]);
      element.reset();
      since.forEach(([field, value]) => ((field.value = value), dirty.add(field)));
      element.closest(".left")?.remove();
      if (element.matches("[data-fold]")) element.closest("details").open = false;
    }
    if ("go" in element.dataset) {
      Lamplight.leave();
      return location.assign(element.dataset.go || answer.url);
    }
    if (place.inDialog && !place.stays) dialog.close();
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
    if (element.matches("[data-silent]")) return settle(element, "");
    settle(element, "failed");
    if (error.code === "undo_conflict" && error.fields) return offerToUndoTogether(element, error);
    if (!element.isConnected || !element.matches("[data-save], form:not(#roller)")) return Lamplight.toast(error.message, "problem");
    const note = Object.assign(document.createElement("div"), { className: "problem", role: "alert", textContent: error.message });
    note.dataset.local = "";
    if (element.matches("[data-save]")) {
      dirty.add(element);
      element.setAttribute("aria-invalid", "true");
      const choices = Object.assign(document.createElement("div"), { className: "row" });
      const button = (text, onclick) => choices.append(Object.assign(document.createElement("button"), { type: "button", textContent: text, onclick }));
      if (error.code === "edit_conflict") {
        remember(element, error.fields[element.name][0]);
        note.append(Object.assign(document.createElement("q"), { textContent: savedValue(element) }));
      }
      note.append(choices);
      button("Save mine", () => htmx.trigger(element, "save"));
      button("Drop mine", () => {
        if (element.type === "checkbox") element.checked = element.defaultChecked;
        else element.value = savedValue(element);
        settle(element, "");
        Lamplight.catchUp(element);
      });
    }
    element.after(note);
    if (!note.offsetParent) Lamplight.toast(error.message, "problem");
    else if (!element.matches("[data-save]")) note.scrollIntoView({ block: "nearest" });
  }
})();
