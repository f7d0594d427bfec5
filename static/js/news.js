// Tells of what has just happened: on screen if the log is out of sight, to a screen reader, and with the chime.
"use strict";

(() => {
  const { all, make, on, prefers } = Lamplight;
  const dialog = document.getElementById("dialog");
  const toasts = document.getElementById("toasts");

  Lamplight.toast = (content, look = "") => {
    const toast = make("div", { className: `toast ${look}`, onclick: () => toast.classList.replace("brief", "whole") || toast.remove() });
    toast.append(content);
    Lamplight.arm(toast);
    // Nothing outside a modal dialog can be seen or heard.
    if (dialog.open && ["problem", "settled"].includes(look)) {
      toast.role = "alert";
      dialog.append(toast);
    } else {
      all(`.toast.${look.split(" ")[0] || "toast"}:not(.unanswered)`, toasts).filter((older) => !older.matches(".own:not(.brief)") || toast.matches(".own")).forEach((older) => older.remove());
      toasts.append(toast);
    }
    setTimeout(() => toast.querySelector("[data-spends]") || toast.remove(), ["problem", "settled"].includes(look) ? 9000 : toast.matches(".brief:not(.own)") ? 3000 : 5000);
  };

  // A complaint about an earlier try is stale once a later one has worked.
  document.addEventListener("lamplight:answered", ({ detail }) => detail.answer.logged && all(".toast.problem:not(.unanswered)").forEach((toast) => toast.remove()));

  // The log has a scroll bar of its own on a wide screen. It returns to its head for news, unless it is being read.
  const pane = document.querySelector("[data-slot=log]")?.parentElement;
  const newer = document.getElementById("newer");
  function inSight(entry) {
    if (!entry.offsetParent) return false;
    if (!pane?.contains(entry)) return true;
    if (pane.scrollTop && !pane.matches(":hover, :focus-within")) pane.scrollTop = 0;
    const { top } = entry.getBoundingClientRect();
    const above = top < Math.max(pane.getBoundingClientRect().top, document.querySelector(".bar").offsetHeight);
    if (above && pane.scrollTop) newer.hidden = false;
    return !above && top < innerHeight - 100;
  }
  pane?.addEventListener("scroll", () => pane.scrollTop < 80 && (newer.hidden = true));
  on("click", "#newer", () => ((pane.scrollTop = 0), pane.focus({ preventScroll: true })));

  function announce(region, _, added) {
    region.classList.add("fresh");
    const entry = region.querySelector(".entry");
    if (entry && region === region.parentElement.firstElementChild && !entry.matches(".kind-edit")) {
      const told = entry.querySelector(".told").cloneNode(true);
      const busy = document.querySelector("[data-waiting]") || document.activeElement.matches("input, textarea");
      // A question that came with it says the same, but for the dice.
      const repeated = !told.querySelector(".rolled") && added.some((each) => each.querySelector("[data-waiting]")?.offsetParent);
      // A roll that this seat can follow up is its own, and nobody else's news takes its place.
      const own = entry.querySelector("footer [hx-get]") ? " own" : "";
      if (own && told.querySelector(".outcome") && document.querySelector("#roller")) Lamplight.toast(told, "news own moment");
      else Lamplight.toast(told, inSight(entry) || repeated ? "news sr" : `news${own}${busy && !entry.offsetParent ? " brief" : ""}`);
    }
    const asked = region.querySelector("[data-waiting] [data-announce], [data-unread]");
    if (asked) Lamplight.toast(asked.ariaLabel ?? asked.textContent, "asked sr");
    // A dialog would hide the X-card. It gives back what was typed, but for the one that stores nothing, which shows the card itself.
    if (region.querySelector(".x-card") && !dialog.querySelector("form[data-anonymous]")) dialog.close();
    if (region.querySelector("[data-waiting], [data-unread], .x-card") && prefers("chime")) chime();
  }
  document.addEventListener("lamplight:shown", ({ detail }) => detail?.added.forEach(announce));

  // A browser makes no sound until the page has been tapped, and an iPhone wants another tap after it has slept.
  let audio;
  const muted = make("div", { className: "toast muted", textContent: gettext("Tap anywhere to let the chime sound.") });
  const showIfMuted = () => (prefers("chime") && audio.state !== "running" ? toasts.prepend(muted) : muted.remove());
  function wake() {
    if (!prefers("chime")) return;
    audio ??= Object.assign(new AudioContext(), { onstatechange: showIfMuted });
    return audio.resume();
  }
  for (const name of ["click", "touchend", "keydown"]) addEventListener(name, wake, true);
  // Where no tap is needed, the sound takes a moment to start.
  if (wake()) setTimeout(showIfMuted, 1000);

  function chime() {
    // A tone would otherwise wait for the next tap, and mean nothing by then.
    if (audio?.state !== "running") return;
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.7);
  }
  on("change", "[data-preference=chime]", (box) => (box.checked ? wake().then(chime) : muted.remove()));
})();
