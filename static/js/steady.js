// Keeps what someone is looking at in its place when the page changes, and points to a question that they haven't seen.
"use strict";

(() => {
  const { on } = Lamplight;
  const BAR = 48;
  const PICKING_MS = 5000;
  const ON_ITS_WAY_MS = 600;
  const topOf = (element) => element.getBoundingClientRect().top;
  const inView = (element) => element?.offsetParent && element.getBoundingClientRect().bottom > BAR && topOf(element) < innerHeight;

  let picked = { at: 0 };
  on("click", "main [data-pick]", (chip) => (picked = { chip, at: Date.now() }));

  // Not every browser anchors its scrolling, and none does at the top of a page, where someone may be picking tags.
  Lamplight.steadily = (change) => {
    const picking = Date.now() - picked.at < PICKING_MS && document.querySelector("#roller.open");
    const marks = [picking && picked.chip, ...(scrollY ? document.querySelectorAll(".desk > [data-pane] .region > *") : [])];
    const before = marks.filter(inView).map((mark) => [mark, topOf(mark)]);
    change();
    const [mark, top] = before.find(([each]) => each.offsetParent) ?? [];
    if (mark && Math.abs(topOf(mark) - top) >= 1) scrollBy(0, topOf(mark) - top);
  };

  // A tap that was already on its way belongs to whatever was there before.
  Lamplight.arm = (element) => {
    element.classList.remove("armed");
    setTimeout(() => element.classList.add("armed"), ON_ITS_WAY_MS);
  };

  // An address that ends in #at-ID, as a search's results do, points at the thing with that id.
  const wanted = location.hash.match(/^#at-(\w+)$/)?.[1];
  const pointed = wanted && [...document.querySelectorAll(`main :is([id$="-${wanted}"], [id^="f${wanted}-"], [hx-get$="/${wanted}"], [data-id="${wanted}"])`)]
    .map((each) => (each.matches(".region") ? each.firstElementChild : each))
    .find((each) => each?.offsetParent);
  pointed?.scrollIntoView({ block: "center" });
  pointed?.animate({ outline: ["3px solid var(--accent)", "3px solid transparent"] }, { duration: 4000, easing: "ease-in" });

  const nudge = document.getElementById("nudge");
  const seen = new WeakSet();
  const askOf = (prompt) => prompt.querySelector("[data-announce], h2") ?? prompt;
  const unseen = () => [...document.querySelectorAll("[data-waiting]")].map(askOf).filter((ask) => !seen.has(ask));

  function point() {
    const [ask] = unseen();
    if (ask && nudge.hidden) Lamplight.arm(nudge);
    nudge.hidden = !ask;
    nudge.classList.toggle("below", Boolean(ask) && topOf(ask) > BAR);
    nudge.dataset.says = ask?.textContent.trim() ?? "";
  }

  const watcher = new IntersectionObserver(
    (changes) => {
      for (const { target } of changes.filter((change) => change.isIntersecting)) seen.add(target);
      point();
    },
    { rootMargin: `-${BAR}px 0px 0px` },
  );
  function watch() {
    watcher.disconnect();
    unseen().forEach((ask) => watcher.observe(ask));
    if (!unseen().length) point();
  }
  document.addEventListener("lamplight:shown", watch);
  watch();

  Lamplight.goTo = (prompt) => {
    Lamplight.unfold?.(true);
    prompt.scrollIntoView({ block: prompt.closest(".dock") ? "nearest" : "start" });
    if (Lamplight.byKeyboard) prompt.querySelector("button, a, input")?.focus({ preventScroll: true });
  };
  nudge.addEventListener("click", () => {
    const prompt = unseen()[0].closest("[data-waiting]");
    Lamplight.goTo(prompt);
    if (!Lamplight.byKeyboard) prompt.querySelector("button, a")?.focus({ preventScroll: true });
  });
})();
