// A player's sheet: the tray of what waits, the counts on its tabs, a long press, and a result shown where it lands.
"use strict";

(() => {
  const { all, make, on } = Lamplight;
  const LONG_PRESS_MS = 500;
  const SLIP_PX = 10;
  const TIP_TIMES = 2;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const dock = document.querySelector(".dock");

  on("click", "[data-to-file]", () => (Lamplight.showTab("sheet"), document.getElementById("file").scrollIntoView()));

  // A roll begins with the character's own tags.
  on("click", ".dock :is([data-face], [data-open])", () => document.querySelector("[data-tab=sheet]") || Lamplight.showTab("sheet"));

  // The board's tabs lead here. The address is then put right, so that a reload keeps to the tab in use.
  const linked = all("[data-show]").find((tab) => location.hash === `#tab-${tab.dataset.show}`);
  if (linked) (history.replaceState(null, "", location.pathname), linked.click());

  // A control says what it does the first few times that it is used on this device, until the next touch.
  on("click", "[data-pick], #roller button", (control) => {
    const tip = all("[data-tip-for]").find((each) => control.matches(each.dataset.tipFor));
    const key = `tip ${tip?.dataset.tipFor}`;
    // The roll bar has yet to hear of this tap, so a pressed control is being let go.
    if (!tip || control.ariaPressed === "true" || localStorage.getItem(key) >= TIP_TIMES) return;
    localStorage.setItem(key, Number(localStorage.getItem(key)) + 1);
    Lamplight.toast(tip.textContent, "tip");
  });

  // A long press anywhere on a theme opens it, and picks nothing.
  let press = {};
  addEventListener("pointerdown", ({ target, x, y, button }) => {
    clearTimeout(press.timer);
    const opener = !button && target.closest(".played")?.querySelector("[data-opens]");
    press = { x, y, timer: opener && setTimeout(() => (opener.click(), (press.long = true)), LONG_PRESS_MS) };
  });
  addEventListener("pointermove", ({ x, y }) => Math.hypot(x - press.x, y - press.y) > SLIP_PX && clearTimeout(press.timer));
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(press.timer));
  addEventListener("click", (event) => press.long && event.detail && (event.preventDefault(), event.stopPropagation()), true);
  on("contextmenu", ".played", (_, event) => event.pointerType === "touch" && event.preventDefault());

  // It lies over the tags, so a tap beside it puts it away.
  const putAway = () => document.querySelector(".taking[open]")?.removeAttribute("open");
  document.addEventListener("click", ({ target }) => target.isConnected && !target.closest(".taking, dialog, .toast") && putAway());
  on("keydown", ".taking[open]", (panel, { key }) => key === "Escape" && (putAway(), panel.firstElementChild.focus()));

  // What waits lies over the foot of the sheet, and so moves nothing. It folds away while tags are being picked.
  const handle = document.getElementById("waiting");
  const unfold = (Lamplight.unfold = (open) => handle && (handle.ariaExpanded = open));
  on("click", "#waiting", () => unfold(handle.ariaExpanded !== "true"));
  let rolling = false;
  function followRoll() {
    const now = Boolean(document.querySelector("#roller.open"));
    if (now !== rolling) unfold(!now);
    if (now && !rolling) document.querySelector(".toast.moment")?.remove();
    rolling = now;
    countOffers();
  }
  document.addEventListener("lamplight:picked", followRoll);

  // A tab says how many tags and statuses lie behind it, and how many of them are picked.
  function countOffers() {
    for (const badge of all("[data-offers]")) {
      const chips = all(`[data-pane=${badge.parentElement.dataset.show}] [data-pick]`);
      const picked = chips.filter((chip) => chip.ariaPressed === "true").length;
      badge.dataset.offers = picked ? `${picked}/${chips.length}` : chips.length || "";
    }
  }

  const readings = () => new Map(all("[data-lands]").map((each) => [each.id, each.textContent + all(".on", each).length]));
  let before = readings();
  document.addEventListener("lamplight:shown", ({ detail }) => {
    const now = readings();
    for (const [id, reading] of now) {
      if (reading === before.get(id)) continue;
      offerToSpend(id);
      if (still.matches) continue;
      document.getElementById(id).animate({ scale: [1, 1.25, 1], filter: ["none", "brightness(1.5)", "none"] }, { duration: 450, delay: 300 });
    }
    before = now;
    countOffers();
    for (const region of detail?.added.filter((each) => each.parentElement?.matches(".dock .prompts")) ?? []) {
      Lamplight.arm(region);
      if (!rolling) unfold(!document.activeElement.matches("main :is(input, textarea)"));
    }
    buzz();
  });

  // A result covers the Clues or Juice that it gave, so it carries their button, until their count changes again.
  function offerToSpend(tally) {
    all(`.moment:has([data-spends=${tally}])`).forEach((stale) => stale.remove());
    const [result, button] = [document.querySelector(".toast.moment"), all(`main [data-spends=${tally}]`).at(-1)];
    if (!result || !button || felt.has(result)) return;
    const copy = make("button", { className: `primary ${button.className}`, innerHTML: button.innerHTML, onclick: () => button.click() });
    result.appendChild(copy).dataset.spends = tally;
  }

  const felt = new WeakSet(all(".moment"));
  function buzz() {
    const fresh = all(".moment").filter((each) => !felt.has(each));
    fresh.forEach((each) => felt.add(each));
    if (fresh.length && !still.matches && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([15, 60, 15, 300, 40]);
  }
  // The next touch goes through the result, to whatever it was meant for.
  // A notice that rests on it would drop from under the finger.
  addEventListener("pointerdown", ({ target }) => target.closest("#toasts") || all(".toast.moment, .toast.tip").forEach((toast) => toast.remove()));

  // As a column, the dock covers nothing.
  const measure = () => document.documentElement.style.setProperty("--dock", `${dock.offsetLeft ? 0 : dock.offsetHeight}px`);
  new ResizeObserver(measure).observe(dock);
  countOffers();
})();
