// Holds what is picked for the roll, and shows it at once. The sum and the odds come from the server.
"use strict";

(() => {
  const { all, on } = Lamplight;
  const roller = document.getElementById("roller");
  const declarer = document.getElementById("declare");
  const { subject } = document.body.dataset;
  const STANCES = { helpful: 1, detrimental: -1, neutral: 0 };
  const RETRY_MS = 2000;
  const STANCE_WORDS = {
    1: gettext("%(status)s helps. Tap to change"),
    "-1": gettext("%(status)s hinders. Tap to change"),
    0: gettext("%(status)s doesn't count. Tap to change"),
  };
  // The stylesheet shows these on a chip.
  const SAYS = {
    1: pgettext("on a status, at most 9 letters", "helps"),
    "-1": pgettext("on a status, at most 9 letters", "hinders"),
    0: pgettext("on a status, at most 9 letters", "off"),
    burn: pgettext("on a tag, at most 7 letters", "burn"),
  };

  // The way that each picked thing counts: 1, -1, or 0 for a status set aside.
  let signs = new Map();
  let chosen = {};
  let opened = false;
  let timer;
  let followRoll = 0;
  // The server numbers each change to the draft. This is the last that this page made or took up.
  let number = 0;
  // Picks that are yet to be sent, or to be answered.
  let unsent = false;

  const chipFor = (id) => document.querySelector(`[data-pick][data-id="${id}"]`);
  const signOf = (chip) => signs.get(chip.dataset.id) ?? STANCES[chip.dataset.stance] ?? 0;
  const natural = (chip) => (chip.dataset.pick === "weakness" ? -1 : 1);
  const started = () => signs.size > 0 || Object.values(chosen).some(Boolean);
  const faces = (move) => Boolean(document.querySelector(`[data-move="${move}"][data-faces]`));
  // What is sent as it is chosen. Each game's tray has its own.
  const choices = () => ["move", "burn", "facing", ...all("[data-set]").map((field) => field.dataset.set).filter((name) => !["incoming", "dice"].includes(name))];
  const declared = () => JSON.parse(document.getElementById("declared").textContent);

  function weights() {
    const lists = { tags: [], inverted: [], helpful: [], detrimental: [] };
    const ids = new Set([...signs.keys(), ...all("[data-pick=own]").map((chip) => chip.dataset.id)]);
    for (const chip of [...ids].map(chipFor).filter((chip) => chip && signOf(chip))) {
      const isStatus = ["own", "status"].includes(chip.dataset.pick);
      const list = isStatus ? (signOf(chip) > 0 ? "helpful" : "detrimental") : signOf(chip) === natural(chip) ? "tags" : "inverted";
      lists[list].push(chip.dataset.id);
    }
    return lists;
  }

  // With no move picked, the tags are for the strike back that is waiting.
  const strike = () => (chosen.move ? null : document.querySelector(".region:not(.left) [data-with-picks]"));

  function against() {
    if (strike()) return started() ? strike().dataset.withPicks : "";
    const blow = document.querySelector(`[data-face="${chosen.facing}"]`)?.dataset.blow ?? chosen.incoming;
    const target = chosen.target && document.querySelector(`[data-set=target] [value="${chosen.target}"]`)?.text;
    return (faces(chosen.move) && blow) || target || chosen.target_name || "";
  }

  function show() {
    for (const id of signs.keys()) if (!chipFor(id)) signs.delete(id);
    if (chosen.burn && !signs.has(chosen.burn)) delete chosen.burn;
    if (chosen.facing && !document.querySelector(`[data-face="${chosen.facing}"]`)) delete chosen.facing;
    if (chosen.move && !document.querySelector(`[data-move="${chosen.move}"]`)) delete chosen.move;
    if (chosen.target && !document.querySelector(`[data-set=target] [value="${chosen.target}"]`)) {
      delete chosen.target;
      Lamplight.toast(gettext("Your target is no longer there, so the roll has none."), "problem");
      declareIn(60);
    }
    for (const button of all("[data-aim]")) button.ariaPressed = button.dataset.aim === chosen.target;
    for (const chip of all("[data-pick]")) {
      chip.dataset.sign = chip.dataset.id === chosen.burn ? "burn" : signOf(chip);
      if (chip.dataset.pick === "own") chip.ariaLabel = interpolate(STANCE_WORDS[signOf(chip)], { status: chip.textContent }, true);
      else {
        chip.ariaPressed = signOf(chip) !== 0;
        chip.toggleAttribute("data-imposed", !signOf(chip) && Boolean(document.querySelector(`[id^="term-${chip.dataset.id}-"][data-added]`)));
        chip.toggleAttribute("data-uncounted", Boolean(signOf(chip) && document.querySelector(`[id^="term-${chip.dataset.id}-"] .void`)));
      }
      chip.dataset.says = "imposed" in chip.dataset ? document.body.dataset.mc : SAYS[chip.dataset.sign];
    }
    for (const button of all("[data-move]")) button.ariaPressed = button.dataset.move === chosen.move;
    for (const field of all("[data-set]")) {
      if (field.type === "checkbox") field.checked = Boolean(chosen[field.dataset.set]);
      else if (field !== document.activeElement) field.value = chosen[field.dataset.set] ?? "";
    }
    const name = against();
    Object.assign(document.getElementById("terms").dataset, { against: name, says: interpolate(gettext("against\n%(name)s"), { name }, true) });
    // Settled as the bar opens, so that a status that arrives later moves no button.
    if (!roller.matches(".open")) roller.classList.toggle("crowded", all("[data-pick=own]").length > 2);
    roller.classList.toggle("open", opened || started());
    roller.classList.toggle("striking", Boolean(strike()) && started());
    document.querySelector("[data-tray]").ariaExpanded = roller.matches(".more");
    Lamplight.tell("lamplight:picked");
  }

  function declareIn(ms) {
    unsent = true;
    clearTimeout(timer);
    timer = setTimeout(() => htmx.trigger(declarer, "declare"), ms);
  }

  function changed() {
    show();
    declareIn(60);
  }

  function reset() {
    clearTimeout(timer);
    [signs, chosen, opened, unsent] = [new Map(), {}, false, false];
    roller.classList.remove("more", "stale");
    document.activeElement.closest("#tray") && document.activeElement.blur();
    show();
  }

  function face(promptId) {
    Object.assign(chosen, { move: document.querySelector("[data-faces]").dataset.move, facing: promptId });
    Lamplight.unfold(false);
    changed();
  }

  on("click", "[data-pick]", (chip) => {
    const [id, sign] = [chip.dataset.id, signOf(chip)];
    if (chip.dataset.pick === "own") signs.set(id, { "-1": 1, 1: 0, 0: -1 }[sign]);
    else if (sign) signs.delete(id);
    else signs.set(id, natural(chip));
    changed();
    // The bar has just opened over this tag, and over the ones beside it that may be wanted next.
    const covered = (element) => element.getBoundingClientRect().bottom + 8 - roller.closest(".dock").getBoundingClientRect().top;
    if (chip.closest("main") && !chip.closest(".side") && !roller.closest(".dock").offsetLeft && covered(chip) > 8) scrollBy(0, Math.min(covered(chip.parentElement), covered(chip) + 100));
  });
  on("click", "[data-flip]", ({ dataset }) => signs.has(dataset.flip) && (signs.set(dataset.flip, -signs.get(dataset.flip)), changed()));
  on("click", "[data-burn]", ({ dataset }) => ((chosen.burn = chosen.burn === dataset.burn ? "" : dataset.burn), changed()));
  on("click", "[data-move]", ({ dataset }) => {
    // Face Danger from the bar means the status that is waiting, just as its own button does.
    const waiting = chosen.facing ?? document.querySelector("[data-blow]")?.dataset.face;
    all(".toast.moveless").forEach((toast) => toast.remove());
    // Some moves can't be rolled without what the tray asks.
    if ("asks" in dataset) roller.classList.add("more");
    Object.assign(chosen, { move: dataset.move, facing: faces(dataset.move) && !chosen.incoming ? waiting : undefined });
    changed();
  });
  on("click", "[data-aim]", ({ dataset }) => ((chosen.target = chosen.target === dataset.aim ? "" : dataset.aim), changed()));
  on("click", "[data-blow]", ({ dataset }) => face(dataset.face));
  on("click", "[data-strike]", () => strike()?.requestSubmit());
  on("click", "[data-open]", () => ((opened = true), show(), document.querySelector("[data-move]").focus()));
  on("click", "[data-tray]", () => (roller.classList.toggle("more"), show()));
  on("click", "[data-clear]", () => (reset(), changed()));
  on("input", "[data-set]", (field) => {
    chosen[field.dataset.set] = field.type === "checkbox" ? field.checked : field.value;
    if (field.dataset.set === "incoming") delete chosen.facing;
    changed();
  });

  roller.addEventListener("htmx:confirm", (event) => {
    if (event.target !== roller) return;
    const out = document.getElementById("sum").dataset.out;
    if (!chosen.move) {
      Lamplight.toast(gettext("Pick a move first."), "moveless");
      if (Lamplight.byKeyboard) document.querySelector("[data-move]").focus();
    }
    if (!chosen.move || (out && !confirm(out))) event.preventDefault();
  });

  // With a move picked, the bar's sum is that move's. The strike's own must be seen before it lands.
  on("htmx:confirm", "[data-with-picks]", (form, event) => {
    if (!chosen.move) return;
    event.preventDefault();
    delete chosen.move;
    changed();
    Lamplight.toast(gettext("The roll bar now shows the tier of your strike. Tap Strike again."), "problem");
  });

  document.addEventListener("lamplight:sending", ({ detail: request }) => {
    const element = request.elt;
    if (element !== roller && element !== declarer && !element.matches("[data-with-picks]")) return;
    const add = (name, value) => value && request.formData.append(name, value);
    for (const [name, ids] of Object.entries(weights())) ids.forEach((id) => add(name, id));
    if (element === declarer && !started()) request.path = declarer.dataset.withdraw;
    clearTimeout(timer);
    unsent = false;
    request.formData.append("draft", number);
    add("sheet", subject);
    // Present even when empty: it tells the server that the statuses were judged, and should be remembered so.
    request.formData.append("helpful", "");
    for (const name of choices()) add(name, chosen[name]);
    add("incoming.name", chosen.incoming);
    if (element === roller) add("dice_typed", chosen.dice);
  });

  document.addEventListener("lamplight:answered", ({ detail: { element, ok, answer } }) => {
    if (element !== roller && element !== declarer && !element.matches("[data-with-picks]")) return;
    if (answer.error?.code === "draft_closed") spent(Number(answer.error.fields.draft[0]));
    else if (element === declarer) {
      // The picks never reached the server, so the sum on show isn't theirs.
      const lost = !ok && (!answer.error || ["unavailable", "database_locked", "too_fast"].includes(answer.error.code));
      roller.classList.toggle("stale", lost && started());
      if (lost) declareIn(RETRY_MS);
    } else if (!ok) {
      // Rolling called off the sending of the latest picks. If it did go through, the server will refuse them.
      if (started()) declareIn(60);
    } else if (answer.logged) {
      spent(answer.draft);
      followRoll = Date.now();
      showPrompt();
    }
    number = Math.max(number, answer.draft ?? 0);
    if (document.getElementById("sum") && catchUp()) show();
  });

  // The draft was rolled at this number. Picks that were begun after that belong to the next one.
  function spent(closed) {
    if (!(closed > number)) return;
    number = closed;
    reset();
  }

  // A roll's choice may lie under others that wait.
  function showPrompt() {
    const prompt = document.querySelector(".region.fresh:last-child > [data-waiting]");
    if (!prompt || Date.now() - followRoll > 2000) return;
    followRoll = 0;
    Lamplight.goTo(prompt);
  }

  // Behind a few statuses, a new term would be off the edge of a phone.
  let terms = [];
  function showNewTerm() {
    const row = document.querySelector("#terms .chosen");
    const now = all(".term-of");
    const fresh = now.length > terms.length && (now.findLast((term) => !terms.includes(term.textContent)) ?? now.at(-1));
    if (chosen.burn) row.scrollLeft = 0;
    else if (fresh) row.scrollLeft += Math.max(0, fresh.getBoundingClientRect().right - row.getBoundingClientRect().right);
    else if (terms.length && !now.length) row.scrollLeft = 0;
    terms = now.map((term) => term.textContent);
    markScrolled(row);
  }
  // A plus that is cut in half reads as a minus, so the cut edge fades.
  const markScrolled = (row) => row.classList.toggle("scrolled", row.scrollLeft > 2);
  roller.addEventListener("scroll", ({ target }) => markScrolled(target), true);

  // The server's picks are taken up after a reload, and when another screen changes, rolls or clears them.
  function adopt() {
    const draft = declared().picks;
    number = declared().number;
    if (!draft) return reset();
    signs = new Map(all("[data-pick=own]").map((chip) => [chip.dataset.id, 0]));
    for (const [list, way] of Object.entries({ tags: 1, inverted: -1, helpful: 1, detrimental: -1 })) {
      for (const chip of (draft[list] ?? []).map(chipFor).filter(Boolean)) signs.set(chip.dataset.id, way * natural(chip));
    }
    chosen = { ...Object.fromEntries(choices().map((name) => [name, draft[name]])), incoming: draft.incoming?.name, dice: chosen.dice };
  }

  // This page's own picks, while they are on their way, will be newer than any that the server has now.
  function catchUp() {
    spent(declared().closed);
    const behind = declared().number > number && !unsent && ![roller, declarer].some((each) => each.dataset.state === "saving");
    if (behind) adopt();
    return behind;
  }

  let resting = "";
  document.addEventListener("lamplight:shown", () => {
    // The character has passed out of this seat's hands.
    if (!document.getElementById("sum")) return;
    const elsewhere = catchUp();
    show();
    showNewTerm();
    showPrompt();
    // The sum must follow when a status arrives, or a picked tag goes, in the middle of building a roll.
    const now = JSON.stringify([all("[data-pick=own]").map((chip) => chip.dataset.id), [...signs.keys()], chosen.move]);
    if (now !== resting && started() && !elsewhere && roller.dataset.state !== "saving") changed();
    resting = now;
  });

  adopt();
  opened = location.hash === "#roll";
  show();
  if (location.hash.startsWith("#face-")) face(location.hash.slice(6));
})();
