// What was typed into a form and not yet sent, kept so that a slip or a reload doesn't lose it.
"use strict";

(() => {
  const { dirty, on } = Lamplight;
  const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
  const propertyOf = (field) => (isTicked(field) ? "checked" : "value");

  // A name for each field that holds when the form is drawn again with a few more or fewer.
  function named(within) {
    const counts = {};
    const fields = [...within.querySelectorAll("input, textarea, select")];
    return fields.filter((field) => !field.matches("[data-save], [data-preference], [type=file], [type=hidden]")).map((field) => {
      const name = `${field.form?.getAttribute("hx-post")} ${field.name} ${isTicked(field) ? field.value : ""}`;
      return [`${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`, field];
    });
  }

  const drafts = (Lamplight.drafts = {
    textFields: (within) => named(within).map(([, field]) => field).filter((field) => field.matches("textarea, input:not([type]), [type=text]")),
    hasUnsent: (within) => drafts.textFields(within).some((field) => dirty.has(field) && field.value !== field.defaultValue),
    take: (within) => Object.fromEntries(named(within).map(([name, field]) => [name, field[propertyOf(field)]])),

    // Across an update, which may replace a field or shift a list of them. Ticking one box can untick another.
    hold(within) {
      const inForms = () => named(within).filter(([, field]) => field.form && !field.dataset.set);
      const touched = new Set(inForms().flatMap(([, field]) => (dirty.has(field) ? [field.form] : [])));
      const wanted = ([, field]) => dirty.has(field) || (isTicked(field) && touched.has(field.form));
      const held = new Map(inForms().filter(wanted).map(([name, field]) => [name, field[propertyOf(field)]]));
      return () => {
        for (const [name, field] of held.size ? inForms().filter(([each]) => held.has(each)) : []) {
          if (field[propertyOf(field)] !== held.get(name)) field[propertyOf(field)] = held.get(name);
          dirty.add(field);
        }
      };
    },

    putBack(within, draft) {
      for (const [name, field] of named(within)) {
        if (!(name in draft) || draft[name] === field[propertyOf(field)]) continue;
        field[propertyOf(field)] = draft[name];
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    },

    notice(discard, words = "What you typed is back, and not saved yet.") {
      const note = Object.assign(document.createElement("div"), { className: "notice inline" });
      note.dataset.local = "";
      note.append(
        Object.assign(document.createElement("p"), { className: "grow", textContent: words }),
        Object.assign(document.createElement("button"), { type: "button", textContent: "Discard it", onclick: discard }),
      );
      return note;
    },
  });

  // A form that is a whole page. Its draft is dropped only once sending it has led somewhere else.
  const key = `draft ${location.pathname}`;
  if (sessionStorage.sent && sessionStorage.sent !== key) localStorage.removeItem(sessionStorage.sent);
  sessionStorage.removeItem("sent");
  const form = document.querySelector("form[data-draft]");
  if (!form) return;

  drafts.putBack(form, JSON.parse(localStorage.getItem(key)) ?? {});
  if (drafts.hasUnsent(form)) form.before(drafts.notice(() => (localStorage.removeItem(key), location.replace(location.pathname))));
  form.addEventListener("input", () => localStorage.setItem(key, JSON.stringify(drafts.take(form))));
  form.addEventListener("submit", () => (sessionStorage.sent = key));

  // In a long form, Enter means the next field. It would otherwise send a character that is half made.
  const stops = () => [...form.elements].filter((each) => each.checkVisibility() && each.matches("input, textarea, select, .primary"));
  for (const field of form.querySelectorAll("input")) field.enterKeyHint = "next";
  on("keydown", "form[data-draft] input", (field, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    stops()[stops().indexOf(field) + 1].focus();
  });
})();
