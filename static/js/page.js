// The page's own furniture: tabs, times and preferences.
"use strict";

(() => {
  const { all, folded, make, on } = Lamplight;
  const prefers = (Lamplight.prefers = (name) => localStorage.getItem(name) === "on");

  // What the server leaves to the browser: local times, and the count of what waits
  const title = document.title;
  // The page's language, in the browser's region if it has one for it: en-GB has a 24-hour clock.
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((each) => each.slice(0, 2) === lang.slice(0, 2) && /^\w+-\w+$/.test(each)) ?? lang;
  function ago(minutes) {
    if (minutes < 1) return gettext("just rolled");
    const [hours, days] = [Math.round(minutes / 60), Math.round(minutes / 1440)];
    if (minutes < 90) return interpolate(ngettext("%(minutes)s min ago", "%(minutes)s min ago", minutes), { minutes }, true);
    if (minutes < 2880) return interpolate(ngettext("%(hours)s h ago", "%(hours)s h ago", hours), { hours }, true);
    return interpolate(ngettext("%(days)s day ago", "%(days)s days ago", days), { days }, true);
  }
  function dress() {
    for (const time of all("time[datetime]")) {
      const at = new Date(time.dateTime);
      const minutes = Math.max(0, Math.floor((Date.now() - at) / 60000));
      const style = "day" in time.dataset ? { dateStyle: "medium", timeZone: "UTC" } : { timeStyle: "short", dateStyle: minutes > 720 ? "medium" : undefined };
      const text = "ago" in time.dataset ? ago(minutes) : at.toLocaleString(locale, style);
      if (time.textContent !== text) time.textContent = text;
    }
    const waiting = all("[data-waiting]").reduce((sum, each) => sum + Number(each.dataset.waiting || 1), 0);
    const count = waiting + Number(document.querySelector("[data-unread]")?.dataset.unread ?? 0);
    document.title = count ? `(${count}) ${title}` : title;
    for (const badge of all("[data-waiting-count]")) Object.assign(badge, { hidden: !waiting, textContent: waiting });
    for (const name of ["no-odds", "no-keys"]) document.body.classList.toggle(name, prefers(name));
    for (const box of all("[data-preference]")) box.checked = prefers(box.dataset.preference);
    all("[data-filter]").forEach(filter);
    all("textarea").forEach(fit);
  }
  document.addEventListener("lamplight:shown", dress);
  setInterval(dress, 30000);

  // For browsers that can't size a text area to its text by themselves.
  function fit(area) {
    if (CSS.supports("field-sizing", "content") || !area.offsetParent) return;
    area.style.height = "auto";
    area.style.height = `${area.scrollHeight + 2}px`;
  }
  on("input", "textarea", fit);

  function filter(box) {
    const words = folded(box.value).split(/\s+/);
    const list = document.querySelector(`[data-slot="${box.dataset.filter}"]`);
    for (const item of list.children) {
      // What can be edited in place is in a field, and no part of the text.
      const text = folded([item.textContent, ...all("input[data-save], textarea", item).map((field) => field.value)].join(" "));
      item.hidden = !words.every((word) => text.includes(word));
    }
    const said = list.nextElementSibling?.matches(".nothing-found") && list.nextElementSibling;
    const nothing = list.children.length && !list.querySelector(":scope > :not([hidden])");
    if (said && !nothing) said.remove();
    if (nothing && !said) list.after(make("p", { className: "nothing-found", role: "status", textContent: gettext("Nothing found. Try fewer or other words.") }));
  }
  on("input", "[data-filter]", filter);

  // Small controls
  let completer;
  on("focusin", "[data-names]", ({ dataset }) => (completer ??= document.head.appendChild(make("script", { src: dataset.script }))));
  on("input", "[data-instead-of]", ({ form, dataset }) => (form.elements[dataset.insteadOf].value = ""));
  const scrolled = {};
  Lamplight.showTab = (name) => {
    const desk = document.querySelector("[data-tab]");
    scrolled[desk.dataset.tab] = desk.dataset.tab === name ? 0 : scrollY;
    desk.dataset.tab = name;
    if (name === "log") all("#toasts .news").forEach((toast) => toast.remove());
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
    const box = make("input", { value: button.dataset.copy || button.previousElementSibling.value, className: "sr" });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    button.dataset.state = copied ? "saved" : "";
    Lamplight.toast(copied ? gettext("Copied.") : gettext("This browser won't copy it. Select the link and copy it by hand."), copied ? "news" : "problem");
  });
  on("click", "[data-veil]", (button) => {
    const { root } = document.body.dataset;
    const hide = button.ariaPressed !== "true";
    document.cookie = `veiled=${hide ? root.split("/")[2] : ""}; path=${root}; SameSite=Lax`;
    document.body.hidden = true;
    if (hide && !document.body.dataset.page.match(/character|hero/)) location.replace(root);
    else location.reload();
  });

  dress();
})();
