// Puts new HTML on the page without disturbing whoever is using it.
"use strict";

(() => {
  const FIELDS = "input, textarea, select";
  const { dirty, on } = Lamplight;
  // What the server last said about a field that was in use at the time.
  const postponed = new WeakMap();
  const typing = (node) => node === document.activeElement && node.matches("textarea, input:not([type=checkbox], [type=radio])");

  const inUse = (node) => node.contains(document.activeElement) && typing(document.activeElement) && dirty.has(document.activeElement);

  on("input", FIELDS, (field) => field.dataset.set || dirty.add(field));
  on("input", "select", (list) => list.setCustomValidity(""));
  on("reset", "form", (form) => [...form.elements].forEach((field) => dirty.delete(field)));
  on("focusout", FIELDS, (field) => setTimeout(() => Lamplight.catchUp(field)));

  // Processing an element again makes htmx forget its queued taps, so only new or re-aimed ones are processed.
  let unprocessed = [];
  const wiring = (node) => ["hx-get", "hx-post", "hx-trigger"].map((name) => node.getAttribute?.(name)).join();

  // A choice that is no longer on offer must not turn into another one unnoticed.
  function keepChoice(list, fresh) {
    const chosen = list.value;
    list.innerHTML = fresh.innerHTML;
    const gone = ![...list.options].some((option) => option.value === chosen);
    if (gone) list.prepend(Object.assign(new Option(gettext("No longer on offer: pick again"), chosen), { disabled: true }));
    list.value = chosen;
    list.setCustomValidity(gone ? gettext("What you picked is no longer on offer. Pick again.") : "");
  }

  const callbacks = {
    afterNodeAdded: (node) => node.matches && unprocessed.push(node),
    // What is being typed in stays until it is left, though the server has no more use for it.
    beforeNodeRemoved: (node) => !inUse(node) || (node.classList.add("left"), false),
    beforeNodeMorphed(old, fresh) {
      if (wiring(old) !== wiring(fresh)) unprocessed.push(old);
      if (!old.matches?.(FIELDS) || old.matches("form :is([type=checkbox], [type=radio]):not([data-save], [data-set])")) return true;
      if (dirty.has(old) && old.matches("select:not([data-save])") && old.innerHTML !== fresh.innerHTML) keepChoice(old, fresh);
      if (!dirty.has(old) && !typing(old)) return postponed.delete(old) || true;
      postponed.set(old, fresh.cloneNode(true));
      return false;
    },
    // Without what a roll is against, its row of tags would widen for a moment, and lose its place.
    beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("details")) && !/^data-(state|against|says)$/.test(name),
  };

  Lamplight.morph = (element, html, morphStyle = "outerHTML") => {
    // Notes that this page added itself would be mistaken for the server's elements.
    const notes = [...element.querySelectorAll("[data-local]")].map((note) => [note, note.previousElementSibling]);
    notes.forEach(([note]) => note.remove());
    // A fold with no id is made anew when something appears before it, though what it holds is kept.
    const unfolded = [...element.querySelectorAll("details[open] [id]")].filter((held) => held.closest("details").open && !held.matches("details"));
    const giveBack = Lamplight.drafts.hold(element);
    Idiomorph.morph(element, html, { morphStyle, callbacks });
    for (const held of unfolded) if (held.isConnected) held.closest("details")?.setAttribute("open", "");
    giveBack();
    notes.forEach(([note, anchor]) => anchor?.isConnected && anchor.after(note));
    unprocessed.forEach((node) => htmx.process(node));
    unprocessed = [];
  };

  Lamplight.catchUp = (field) => {
    const fresh = postponed.get(field);
    if (fresh && field.isConnected && !dirty.has(field) && !typing(field)) {
      Lamplight.morph(field, fresh);
      Lamplight.tell("lamplight:shown");
    }
    field.closest(".left:not(:focus-within, :has(.orphaned))")?.remove();
  };
  Lamplight.forgetPostponed = (field) => postponed.delete(field);

  // A question can clear while its answer is half written. It then stays until the answer is sent or given up.
  const unanswered = new WeakSet();
  on("input", ".prompt, .roll-card", (asker) => unanswered.add(asker.closest(".region") ?? asker));
  document.addEventListener("lamplight:sending", ({ detail: { elt, formData } }) => {
    const region = elt.closest(".region");
    const sent = (field) => !field.value || !field.name || formData.getAll(field.name).includes(field.value);
    if (region && Lamplight.drafts.textFields(region).every(sent)) unanswered.delete(region);
  });
  function orphan(region) {
    if (region.querySelector(".orphaned")) return;
    const note = Lamplight.drafts.notice(() => region.remove(), gettext("This no longer waits. What you typed hasn't been sent."));
    note.classList.add("orphaned");
    region.firstElementChild.append(note);
    region.firstElementChild.removeAttribute("data-waiting");
  }

  // Makes a slot hold exactly these regions, moving none that is already in place.
  Lamplight.arrange = (slot, ids, html) => {
    for (const region of [...slot.children]) {
      const going = !ids.includes(region.id);
      region.classList.toggle("left", going);
      if (!going) region.querySelector(".orphaned")?.remove();
      else if (unanswered.has(region) && Lamplight.drafts.hasUnsent(region)) orphan(region);
      else if (!inUse(region)) region.remove();
    }
    const added = [];
    let next = slot.firstElementChild;
    for (const id of ids) {
      while (next?.matches(".left")) next = next.nextElementSibling;
      let region = document.getElementById(id);
      if (!region) {
        const holder = document.createElement("template");
        holder.innerHTML = html[id];
        added.push((region = holder.content.firstElementChild));
      }
      if (region === next) next = next.nextElementSibling;
      else slot.insertBefore(region, next);
    }
    added.forEach((region) => htmx.process(region));
    return added;
  };
})();
