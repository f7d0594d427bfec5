// A Hero's roll bar. Picks live in this page until Roll or Declare, so they show at once and hold nobody up.
// It knows no rule: the server says what each pick is worth, and what each sum will roll.
"use strict";

(() => {
  const { all, on } = Lamplight;
  const bar = () => document.getElementById("roller");
  const nothing = () => ({ move: "", attribute: "", rolls: "", purchases: 0, reasons: {}, waived: new Set() });
  const purchase = () => bar().querySelector("[data-purchase]").dataset;
  const points = () => picks.purchases * purchase().points;
  let picks = nothing();

  // Marks the buttons that pass the test, and gives the first.
  const press = (selector, test) => all(selector).filter((each) => (each.ariaPressed = test(each.dataset)))[0];
  // Unchanged text is left alone, or a screen reader would read it out after every update.
  const show = (name, ...texts) => all(`[data-shows=${name}]`).forEach((each, place) => each.textContent === String(texts[place]) || (each.textContent = texts[place]));

  function clear() {
    picks = nothing();
    bar().reset();
  }

  // The Narrator may call for the very move that was being set up. What is the player's to say goes on to its card.
  function handOver(form) {
    const card = document.querySelector(".roll-card.mine[data-called]");
    if (card && (picks.move || picks.attribute) && !form.matches(":has([data-state=saving])")) {
      const same = card.dataset.called === picks.move;
      const more = card.querySelector("[data-more-pp]");
      if (same && points()) Object.assign(more, { value: points() }).click();
      if (same) Lamplight.dirty.add(Object.assign(card.querySelector("[data-dice]"), { value: form.querySelector("[data-dice]").value }));
      if (!same) Lamplight.toast(gettext("The Narrator has called for another roll, so yours is cleared."), "called");
      else if (Object.values(picks.reasons).some(Boolean)) Lamplight.toast(gettext("The Narrator has called for this roll, and now adds its bonuses and penalties."), "called");
    }
    clear();
  }

  function paint() {
    const form = bar();
    if (!form) return;
    if (form.hidden) handOver(form);
    const move = press("[data-move]", (data) => data.move === picks.move);
    // The Narrator may have changed what the picked move rolls.
    if (move && move.dataset.rolls !== picks.rolls) picks.attribute = picks.rolls = move.dataset.rolls;
    const attribute = press("[data-attribute]", (data) => data.attribute === picks.attribute);
    press("[data-reason]", (data) => picks.reasons[data.reason] > 0);
    press("button[data-injury]", (data) => !picks.waived.has(data.injury));
    // What was picked may have left the playbook, and the PP may have gone.
    if (!move && !attribute) clear();
    if (!move) picks.move = "";
    if (!attribute) picks.attribute = "";
    picks.purchases = Math.min(picks.purchases, purchase().most);

    let score = Number(attribute?.dataset.worth ?? 0) + picks.purchases * purchase().worth;
    for (const { dataset } of all("[data-injury]")) if (!picks.waived.has(dataset.injury)) score += Number(dataset.worth);
    for (const button of all("[data-reason]")) {
      const { reason, worth } = button.dataset;
      score += (picks.reasons[reason] ?? 0) * worth;
      button.firstElementChild.textContent = (worth > 0 ? "+" : "−") + (picks.reasons[reason] || 1);
    }
    const forecasts = JSON.parse(form.dataset.forecasts);
    const [pool, ...chances] = forecasts[Math.max(score, 0)] ?? forecasts.at(-1);
    form.classList.toggle("open", Boolean(move || attribute));
    form.classList.toggle("choosing", Boolean(move) && !(move.dataset.rolls && attribute));
    show("move", move?.dataset.name ?? "");
    show("attribute", attribute ? `${picks.attribute} ${attribute.dataset.worth}` : "");
    show("pp", points());
    show("pool", attribute ? pool.replace("{score}", score) : gettext("Pick an Attribute"));
    show("chance", ...all("[data-shows=chance]").map((_, place) => (attribute && chances[place]) || "–"));
    form.querySelector("[data-spend='-1']").disabled = !picks.purchases;
    form.querySelector("[data-spend='1']").disabled = picks.purchases >= purchase().most;
  }

  function pick(selector, change) {
    on("click", selector, (button) => {
      // While the Hero's own roll is declared, an Attribute on the sheet stands for the same one on the roll's card.
      const onCard = all(".roll-card.mine [name=attribute]").find((each) => each.value === button.dataset.attribute);
      if (bar().hidden && onCard) return onCard.click();
      if (bar().hidden) return Lamplight.toast(gettext("This Hero's last roll is still open. Finish it first."), "problem");
      all(".tuning[open]").forEach((fold) => (fold.open = false));
      change(button.dataset);
      paint();
    });
  }
  pick("[data-move]", ({ move, rolls }) => {
    picks = move === picks.move ? nothing() : { ...picks, move, rolls, attribute: rolls || (picks.move ? "" : picks.attribute) };
  });
  pick("[data-attribute]", ({ attribute }) => (picks.attribute = attribute === picks.attribute && !picks.move ? "" : attribute));
  pick("[data-reason]", ({ reason, most }) => (picks.reasons[reason] = ((picks.reasons[reason] ?? 0) + 1) % (Number(most) + 1)));
  pick("button[data-injury]", ({ injury }) => picks.waived.delete(injury) || picks.waived.add(injury));
  pick("[data-spend]", ({ spend }) => (picks.purchases += Number(spend)));
  pick("#roller [data-clear]", clear);
  on("click", "#wounds .wound", () => document.querySelector("#wounds + details")?.toggleAttribute("open"));
  on("click", "[data-at-once]", (button) => [...button.parentElement.children].forEach((each) => (each.ariaPressed = each === button)));
  // A roll that is over goes at the next tap elsewhere, unless it still asks something. It is back if it changes.
  addEventListener("click", ({ target }) => {
    if (!target.closest(".current")) all(".dock .resolved:not(:has(form))").forEach((card) => card.classList.add("read"));
  });

  // Unsent words keep a card that has gone, but dice are of no use without their roll.
  document.addEventListener("lamplight:changed", () => {
    for (const region of all(".left:has([data-dice])")) {
      if (Lamplight.drafts.textFields(region).every((field) => !field.value || field.matches("[data-dice]"))) region.remove();
    }
  });

  document.addEventListener("lamplight:sending", ({ detail: { elt, formData } }) => {
    // "3 5" and "35" are two dice. Anything else goes as typed, to be refused and not silently rerolled.
    const typed = (elt.matches("form") && elt.querySelector("[data-dice]")?.value) || "";
    for (const die of typed.match(/\d|[^\d\s,.;+]+/g) ?? []) formData.append("dice", die);
    if (!bar()?.contains(elt)) return;
    formData.set("move", picks.move);
    formData.set("attribute", picks.attribute);
    formData.set("spend_pp", points());
    for (const [reason, count] of Object.entries(picks.reasons)) for (let n = 0; n < count; n++) formData.append("reasons", reason);
    for (const { dataset } of all("[data-injury]")) if (picks.waived.has(dataset.injury)) formData.append("waive", dataset.injury);
  });
  document.addEventListener("lamplight:answered", ({ detail: { element, ok } }) => {
    if (!ok || !bar()?.contains(element)) return;
    clear();
    paint();
  });
  document.addEventListener("lamplight:shown", paint);

  // The Adventure tab is a page of its own, and a glance at it must not cost the roll that was being built.
  const shelf = `picks ${location.pathname}`;
  const dice = () => bar().querySelector("[data-dice]");
  addEventListener("pagehide", () => {
    if (!bar() || bar().matches("[data-state=saving], :has([data-state=saving])")) return;
    sessionStorage.setItem(shelf, JSON.stringify({ ...picks, waived: [...picks.waived], dice: dice().value }));
  });
  addEventListener("pageshow", () => {
    const left = JSON.parse(sessionStorage.getItem(shelf));
    sessionStorage.removeItem(shelf);
    if (!left || !bar() || bar().hidden) return;
    picks = { ...left, waived: new Set(left.waived) };
    if ((dice().value = left.dice)) Lamplight.dirty.add(dice());
    paint();
  });
  paint();
})();
