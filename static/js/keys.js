// Playing by keyboard: shortcuts, arrow keys, and a focus that outlives the control that it was on.
"use strict";

(() => {
  const { all, make, on } = Lamplight;
  const dialog = document.getElementById("dialog");
  const FIELDS = "input, textarea, select";
  const CONTROLS = "a[href], button, summary, input, textarea, select";
  const usable = (control) => control.isConnected && !control.disabled && control.checkVisibility();

  // Whether the keyboard is being used to get about, as against a pointer.
  Lamplight.byKeyboard = false;
  // The field that is being typed in. If it vanishes, the rest of the sentence must not be taken for shortcuts.
  let writing = null;
  // The controls up to the focused one, so that its place can be found when it has gone.
  let trail = [];

  document.addEventListener("pointerdown", () => ((Lamplight.byKeyboard = false), (writing = null)), true);
  on("input", FIELDS, (field) => (writing = field));
  on("focusin", "body *", (focused) => {
    if (dialog.contains(focused)) return;
    const controls = all(CONTROLS);
    trail = controls.slice(0, controls.indexOf(focused) + 1);
  });

  function recoverFocus() {
    const focused = document.activeElement;
    if (!Lamplight.byKeyboard || writing || dialog.open || !trail.length || usable(trail.at(-1))) return;
    if (focused !== document.body && usable(focused)) return;
    // Never a field, which would swallow the next shortcut.
    const controls = all(CONTROLS).filter(usable);
    const place = controls.indexOf(trail.findLast(usable)) + 1;
    const plain = (control) => !control.matches(FIELDS);
    (controls.slice(place).find(plain) ?? controls.findLast(plain))?.focus({ preventScroll: true });
  }
  for (const name of ["lamplight:shown", "lamplight:answered"]) document.addEventListener(name, () => setTimeout(recoverFocus));
  dialog.addEventListener("close", recoverFocus);

  // Shortcuts that go somewhere. The rest press whatever has data-key, or for 1-9, data-numbered.
  const PLACES = {
    t: [gettext("Go to the tags. Arrow keys move among them"), () => all("main [data-pick]")],
    v: [gettext("Go to the moves. Arrow keys move among them"), () => all("[data-move]")],
    b: [gettext("Go to the buttons along the top"), () => all(".toolbar :is(a, button)")],
    w: [gettext("Go to what is waiting for you"), () => all("[data-waiting]").flatMap((each) => [...each.querySelectorAll(CONTROLS), each])],
  };

  on("click", "[data-shortcuts]", () => {
    const content = document.getElementById("shortcuts").content.cloneNode(true);
    const numbered = document.querySelector("[data-numbered]");
    const keys = [
      ...Object.entries(PLACES).filter(([key, [, find]]) => key === "w" || find().length).map(([key, [label]]) => [key, label]),
      ...(numbered ? [["1-9", numbered.matches("summary") ? gettext("Go to that card's box") : gettext("Pick that move")]] : []),
      ...all("[data-key]").map((control) => [control.dataset.key, control.ariaLabel ?? control.textContent]),
      ["Esc", gettext("Leave a field, or close a dialog")],
    ];
    for (const [key, label] of new Map(keys)) {
      content.querySelector("dl").append(make("dt", { textContent: key }), make("dd", { textContent: label }));
    }
    Lamplight.showDialog(content);
  });

  function shortcut(key) {
    if (key === "w") Lamplight.unfold?.(true);
    if (key in PLACES) return PLACES[key][1]().find(usable)?.focus();
    const keyed = all("[data-key]").filter((each) => each.dataset.key === key);
    const control = /^[1-9]$/.test(key) ? all("[data-numbered]")[key - 1] : (keyed.find(usable) ?? keyed.at(-1));
    if (control?.matches(FIELDS)) control.focus();
    else control?.click();
    return control;
  }

  function step(event) {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const kind = ["main [data-pick]", "[data-move]"].find((each) => event.target.matches(each));
    if (!way || !kind) return false;
    const peers = all(kind).filter(usable);
    // Up and down go from card to card.
    const card = (peer) => peer.closest("article, section");
    const stops = event.key.match(/Up|Down/) && kind.includes("pick") ? peers.filter((peer, at) => !at || card(peer) !== card(peers[at - 1])) : peers;
    const here = stops.findLastIndex((stop) => peers.indexOf(stop) <= peers.indexOf(event.target));
    stops.at((here + way) % stops.length).focus();
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const inField = event.target.matches(FIELDS) && usable(event.target);
    if (["Tab", "Escape", "Enter"].includes(event.key)) writing = null;
    if (!inField || event.key === "Tab") Lamplight.byKeyboard = true;
    if (event.key === "Escape" && inField && !dialog.open) event.target.blur();
    if (inField || dialog.open || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step(event)) return event.preventDefault();
    if (writing || event.repeat || Lamplight.prefers("no-keys")) return;
    const before = document.activeElement;
    if (shortcut(event.key) || before !== document.activeElement) event.preventDefault();
  });
})();
