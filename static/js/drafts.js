// What was typed into a form and not yet sent, kept so that a slip, a reload or a closed tab doesn't lose it.
"use strict";

(() => {
  const { dirty, kept, make, on } = Lamplight;
  const TEXT = "textarea, input:not([type]), [type=text]";
  const isTicked = (field) => field.matches("[type=checkbox], [type=radio]");
  const anonymous = (field) => field.closest("[data-anonymous]");
  const propertyOf = (field) => (isTicked(field) ? "checked" : "value");
  const firstChoice = ({ options }) => ([...options].find((option) => option.defaultSelected) ?? options[0])?.value;
  const differs = (field) => field[propertyOf(field)] !== (isTicked(field) ? field.defaultChecked : field.options ? firstChoice(field) : field.defaultValue);

  // A name for each field that holds when the form is drawn again with a few more or fewer.
  function named(within) {
    const counts = {};
    const fields = [...within.querySelectorAll("input, textarea, select")];
    return fields.filter((field) => !field.matches("[data-save], [data-preference], [type=file], [type=hidden], [type=password]")).map((field) => {
      const name = `${field.form?.getAttribute("hx-post")} ${field.name} ${isTicked(field) ? field.value : ""}`;
      return [`${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`, field];
    });
  }

  const drafts = (Lamplight.drafts = {
    textFields: (within) => named(within).map(([, field]) => field).filter((field) => field.matches(TEXT)),
    hasUnsent: (within) => drafts.textFields(within).some((field) => dirty.has(field) && differs(field)),
    take: (within) => Object.fromEntries(named(within).filter(([, field]) => differs(field) && !anonymous(field)).map(([name, field]) => [name, field[propertyOf(field)]])),
    // By the address of the page or dialog.
    load: (place) => kept.get(`draft ${place}`) ?? {},
    store: (place, draft) => (Object.keys(draft).length ? kept.set(`draft ${place}`, draft) : kept.remove(`draft ${place}`)),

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

    // Gives the fields that it has changed.
    putBack(within, draft) {
      const onOffer = (field, value) => !field.options || [...field.options].some((option) => option.value === value);
      const changing = named(within).filter(([name, field]) => name in draft && draft[name] !== field[propertyOf(field)] && onOffer(field, draft[name]));
      for (const [name, field] of changing) field[propertyOf(field)] = draft[name];
      for (const [, field] of changing) field.dispatchEvent(new Event("input", { bubbles: true }));
      return changing.map(([, field]) => field);
    },

    notice(discard, words = gettext("What you typed is back, and not saved yet.")) {
      const note = make("div", { className: "notice inline" });
      note.dataset.local = "";
      note.append(
        make("p", { className: "grow", textContent: words }),
        make("button", { type: "button", textContent: gettext("Discard it"), onclick: discard }),
      );
      return note;
    },
  });

  // A form with data-draft keeps all that was changed in it. Any other that is emptied once sent keeps its text.
  const page = location.pathname;
  const KEPT = "form[data-draft], form:not([data-keep], dialog *)";
  const keeps = (field) => !field.dataset.set && !anonymous(field) && (field.form?.matches("[data-draft]") || field.matches(TEXT));
  const notices = new WeakMap();

  // Only what was touched is written, since a form that comes back with errors no longer knows how it began.
  function keep(form, sent = false) {
    const draft = drafts.load(page);
    const touched = new Set([...form.elements].filter((field) => dirty.has(field)).map((field) => field.name));
    for (const [name, field] of named(form).filter(([, each]) => keeps(each) && (sent || touched.has(each.name)))) {
      if (differs(field) && !sent) draft[name] = field[propertyOf(field)];
      else delete draft[name];
    }
    drafts.store(page, draft);
    if (sent) notices.get(form)?.remove();
  }
  on("input", KEPT, (form) => keep(form));
  on("reset", KEPT, (form) => keep(form, true));
  document.addEventListener("lamplight:spent", ({ detail: form }) => keep(form, true));
  // A form that was emptied may already hold the start of the next thing.
  document.addEventListener("lamplight:answered", ({ detail: { element, ok } }) => ok && element.matches(KEPT) && keep(element, element.matches("[data-keep]")));

  // What was sent from a page or dialog that has gone since turns out to have arrived. It must not be offered again.
  document.addEventListener("lamplight:outcome", ({ detail: { intent, ok } }) => {
    if (!ok || intent.here?.element.isConnected) return;
    const sent = [...new URLSearchParams(intent.body)];
    const wasSent = (name, text) => sent.some(([field, value]) => name.startsWith(`${intent.path} ${field} `) && value === text);
    for (const form of intent.here ? [] : document.forms) if (named(form).some(([name, field]) => dirty.has(field) && field.matches(TEXT) && wasSent(name, field.value))) form.reset();
    for (const place of kept.names("draft ").map((name) => name.replace("draft ", ""))) {
      const draft = Object.entries(drafts.load(place));
      if (draft.some(([name, text]) => wasSent(name, text))) drafts.store(place, Object.fromEntries(draft.filter(([name]) => !name.startsWith(`${intent.path} `))));
    }
  });

  for (const form of document.querySelectorAll(KEPT)) {
    if (!drafts.putBack(form, drafts.load(page)).length || !form.matches("[data-draft]")) continue;
    const notice = drafts.notice(() => (keep(form, true), location.replace(page)));
    form.insertBefore(notice, form.querySelector(":scope > :not(h2)"));
    notices.set(form, notice);
  }

  // In a long form, Enter means the next field. It would otherwise send a character that is half made.
  on("focusin", "form[data-draft] input", (field) => (field.enterKeyHint = "next"));
  on("keydown", "form[data-draft] input", (field, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const stops = [...field.form.elements].filter((each) => each.checkVisibility() && each.matches("input, textarea, select, .primary"));
    stops[stops.indexOf(field) + 1].focus();
  });
})();
