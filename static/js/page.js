// The page's own furniture: the dialog, news, tabs, times, preferences and shortcuts.
"use strict";

(() => {
  const { on } = Lamplight;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const dialog = document.getElementById("dialog");
  const body = document.getElementById("dialog-body");
  const toasts = document.getElementById("toasts");
  const prefers = (name) => localStorage.getItem(name) === "on";

  // The dialog
  let source;
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    source = detail.xhr.responseURL;
    for (const box of all("[data-preference]", body)) box.checked = prefers(box.dataset.preference);
    listShortcuts();
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    // On a phone, focusing the first field would cover the dialog with a keyboard.
    const title = body.querySelector("#dialog-title");
    title.tabIndex = -1;
    (body.querySelector("[autofocus]") ?? title).focus();
    dress();
  });
  on("click", "[data-close]", () => dialog.close());
  dialog.addEventListener("pointerdown", (event) => {
    const unsent = all("input, textarea", body).some((field) => Lamplight.dirty.has(field) && !field.matches("[data-save]"));
    if (event.target === dialog && !unsent) dialog.close();
  });
  document.addEventListener("lamplight:changed", async () => {
    if (!dialog.open || !body.querySelector("[data-live]")) return;
    const asked = source;
    const response = await fetch(asked, { headers: { "HX-Request": "true" } }).catch(() => null);
    const html = response?.ok && (await response.text());
    if (html && asked === source && dialog.open) Lamplight.morph(body, html, "innerHTML");
  });

  // News
  Lamplight.toast = (content, look = "") => {
    const toast = Object.assign(document.createElement("div"), { className: `toast ${look}`, onclick: () => toast.remove() });
    toast.append(content);
    Lamplight.arm(toast);
    // Nothing outside a modal dialog can be seen or heard.
    if (dialog.open && look === "problem") {
      toast.role = "alert";
      dialog.append(toast);
    } else {
      all(`.toast.${look || "toast"}`, toasts).forEach((older) => older.remove());
      toasts.append(toast);
    }
    setTimeout(() => toast.remove(), look === "problem" ? 9000 : 5000);
  };

  function announce(region) {
    region.classList.add("fresh");
    const entry = region.querySelector(".entry");
    if (entry && region === region.parentElement.firstElementChild && !entry.matches(".kind-edit")) {
      const told = entry.querySelector(".told").cloneNode(true);
      Lamplight.toast(told, entry.offsetParent ? "news sr" : "news");
    }
    const asked = region.querySelector("[data-waiting] [data-announce]");
    if (asked) Lamplight.toast(asked.textContent, "asked sr");
    if (region.querySelector("[data-waiting]") && prefers("chime")) chime();
  }

  let audio;
  function chime() {
    audio ??= new AudioContext();
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.7);
  }

  // What the server leaves to the browser: local times, and the count of what waits
  const title = document.title;
  function dress() {
    for (const time of all("time[datetime]")) {
      const at = new Date(time.dateTime);
      const minutes = Math.max(0, Math.floor((Date.now() - at) / 60000));
      const ago = minutes < 1 ? "just moved" : minutes < 90 ? `${minutes} min ago` : minutes < 2880 ? `${Math.round(minutes / 60)} h ago` : `${Math.round(minutes / 1440)} days ago`;
      const text = "ago" in time.dataset ? ago : at.toLocaleString([], { timeStyle: "short", dateStyle: minutes > 720 ? "medium" : undefined });
      if (time.textContent !== text) time.textContent = text;
    }
    const waiting = all("[data-waiting]").reduce((sum, each) => sum + Number(each.dataset.waiting || 1), 0);
    document.title = waiting ? `(${waiting}) ${title}` : title;
    for (const badge of all("[data-waiting-count]")) Object.assign(badge, { hidden: !waiting, textContent: waiting });
    document.body.classList.toggle("no-odds", prefers("no-odds"));
    all("[data-filter]").forEach(filter);
    all("textarea").forEach(fit);
  }
  document.addEventListener("lamplight:shown", ({ detail }) => {
    dress();
    detail?.added.forEach(announce);
  });
  setInterval(dress, 30000);

  // For browsers that can't size a text area to its text by themselves.
  function fit(area) {
    if (CSS.supports("field-sizing", "content") || !area.offsetParent) return;
    area.style.height = "auto";
    area.style.height = `${area.scrollHeight + 2}px`;
  }
  on("input", "textarea", fit);

  function filter(box) {
    const words = box.value.toLowerCase().split(/\s+/);
    for (const region of document.querySelector(`[data-slot="${box.dataset.filter}"]`).children) {
      region.hidden = !words.every((word) => region.textContent.toLowerCase().includes(word));
    }
  }
  on("input", "[data-filter]", filter);

  // Small controls
  const scrolled = {};
  Lamplight.showTab = (name) => {
    const desk = document.querySelector("[data-tab]");
    scrolled[desk.dataset.tab] = desk.dataset.tab === name ? 0 : scrollY;
    desk.dataset.tab = name;
    if (name === "log") all(".news", toasts).forEach((toast) => toast.remove());
    for (const tab of all("[data-show]")) tab.ariaPressed = tab.dataset.show === name;
    scrollTo(0, scrolled[name] ?? 0);
    history.replaceState({ tab: name }, "");
  };
  // A phone may load the page again after sleeping, and should come back to where it was.
  if (history.state?.tab) Lamplight.showTab(history.state.tab);
  on("click", "[data-show]", (tab) => Lamplight.showTab(tab.dataset.show));
  on("click", "button[data-fold]", (button) => (button.closest("details").open = false));
  on("change", "[data-preference]", (box) => {
    localStorage.setItem(box.dataset.preference, box.checked ? "on" : "off");
    if (box.checked && box.dataset.preference === "chime") chime();
    dress();
  });
  on("change", "[data-either] input", (box) => all("input", box.closest("[data-either]")).forEach((other) => other !== box && (other.checked = false)));
  on("change", "[data-count] input", (box) => {
    const menu = box.closest("[data-count]");
    const others = all("[data-count] input:checked", box.form).filter((other) => other !== box);
    const same = others.filter((other) => menu.contains(other));
    for (const other of others) if (!same.includes(other)) other.checked = false;
    if (box.checked && same.length >= menu.dataset.count) same[0].checked = false;
  });
  on("click", "[data-copy]", (button) => {
    // navigator.clipboard doesn't exist on plain HTTP, which is what a home network has.
    const box = Object.assign(document.createElement("input"), { value: button.dataset.copy || button.previousElementSibling.value, className: "sr" });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    button.dataset.state = copied ? "saved" : "";
    Lamplight.toast(copied ? "Copied." : "This browser won't copy it. Select the link and copy it by hand.", copied ? "news" : "problem");
  });
  on("click", "[data-veil]", (button) => {
    const { root } = document.body.dataset;
    const hide = button.ariaPressed !== "true";
    document.cookie = `veiled=${hide ? root.split("/")[2] : ""}; path=${root}; SameSite=Lax`;
    document.body.hidden = true;
    if (hide && !document.body.dataset.page.match(/character|hero/)) location.assign(root);
    else location.reload();
  });
  const dock = document.querySelector(".dock");
  if (dock) new ResizeObserver(() => document.documentElement.style.setProperty("--dock", `${dock.offsetHeight}px`)).observe(dock);

  // Shortcuts: whatever has data-key, and 1-9 for whatever has data-numbered
  function listShortcuts() {
    const list = body.querySelector("[data-shortcuts]");
    const keys = all("[data-key]").map((control) => [control.dataset.key, control.ariaLabel ?? control.textContent]);
    if (document.querySelector("[data-numbered]")) keys.push(["1-9", "Go to that card's box"]);
    for (const [key, label] of list ? keys : []) {
      list.append(Object.assign(document.createElement("dt"), { textContent: key }), Object.assign(document.createElement("dd"), { textContent: label }));
    }
  }
  document.addEventListener("keydown", (event) => {
    const inField = event.target.matches("input, textarea, select");
    if (event.key === "Escape" && inField && !dialog.open) event.target.blur();
    if (inField || dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.repeat || prefers("no-keys")) return;
    const key = event.key === "?" ? "m" : event.key;
    const control = /^[1-9]$/.test(key) ? all("[data-numbered]")[key - 1] : all("[data-key]").find((each) => each.dataset.key === key);
    if (!control) return;
    event.preventDefault();
    if (control.matches("input, textarea")) control.focus();
    else control.click();
  });

  dress();
})();
