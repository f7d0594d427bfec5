// The MC's command line. The server reads the line and lists what it would do; only what is in that list can be run.
"use strict";

(() => {
  const box = document.querySelector(".command");
  const [form, drop, shown, spoken] = ["form", ".command-drop", ".command-shown", "[role=status]"].map((part) => box.querySelector(part));
  const { line, choice } = form.elements;
  const options = () => [...shown.querySelectorAll("[role=option]")];
  const selected = () => shown.querySelector("[aria-selected=true]");
  // An option stays the same one while the table changes what it would do.
  const aimOf = ({ dataset }) => dataset.choice?.split(".")[0] ?? dataset.url ?? dataset.start;
  // The line that the list is about.
  let listed = null;
  let wanted = false;
  let asking = false;
  let again = false;

  function select(option) {
    for (const each of options()) each.setAttribute("aria-selected", each === option);
    if (option) line.setAttribute("aria-activedescendant", option.id);
    else line.removeAttribute("aria-activedescendant");
    option?.scrollIntoView({ block: "nearest" });
  }

  function show(open) {
    drop.hidden = !open;
    line.setAttribute("aria-expanded", open && options().length > 0);
    if (!open) select(null);
  }

  function close() {
    [wanted, listed] = [false, null];
    show(false);
  }

  function list(typed, { status, answer, text }) {
    const before = typed === listed && options().length && { aim: selected() && aimOf(selected()) };
    const trouble = answer.error?.message ?? gettext("The server can't be reached just now. Try again.");
    if (status === 200) shown.innerHTML = text;
    else shown.replaceChildren(Lamplight.make("p", { className: "command-say", textContent: trouble }));
    listed = status === 200 ? typed : null;
    show(true);
    // When what was picked has gone, nothing takes its place unasked.
    select(before ? options().find((each) => before.aim && aimOf(each) === before.aim) : selected());
    const words = (selected() ?? shown.querySelector(".command-say"))?.textContent.trim().replace(/\s+/g, " ") ?? "";
    if (spoken.textContent !== words) spoken.textContent = words;
  }

  // One question at a time, and then the newest line.
  async function ask() {
    wanted = again = true;
    if (asking) return;
    asking = shown.ariaBusy = true;
    while (again && wanted) {
      again = false;
      const typed = line.value;
      const reply = await Lamplight.post(box.dataset.options, new URLSearchParams({ line: typed }));
      if (wanted) list(typed, reply);
    }
    asking = shown.ariaBusy = false;
  }

  function take(option) {
    const { dataset } = option;
    if ("start" in dataset) {
      line.value = dataset.start || option.querySelector("code").textContent;
      if (!dataset.start) line.select();
      return line.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (dataset.choice) {
      choice.value = dataset.choice;
      // Someone quick is already typing the next one, which then replaces this.
      line.select();
      close();
      return htmx.trigger(form, "run");
    }
    if (!dataset.url) return;
    form.reset();
    close();
    if ("dialog" in dataset) htmx.ajax("get", dataset.url, "#dialog-body");
    else location.assign(dataset.url);
  }

  const forgetRefusal = () => drop.querySelector(":scope > .problem")?.remove();
  line.addEventListener("input", () => (forgetRefusal(), ask()));
  for (const name of ["focus", "click"]) line.addEventListener(name, () => wanted || ask());
  line.addEventListener("blur", close);
  document.addEventListener("lamplight:changed", () => wanted && ask());

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (listed !== line.value) return ask();
    if (selected()) take(selected());
    else select(options()[0]);
  });
  line.addEventListener("keydown", (event) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // A held key would pick an option, and run it before it was read.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (!way || event.isComposing) return;
    event.preventDefault();
    if (drop.hidden) return ask();
    const at = options().indexOf(selected());
    select(options().at(at < 0 ? Math.min(way, 0) : (at + way) % options().length));
  });

  // The focus stays on the line, and a phone's keyboard with it.
  drop.addEventListener("mousedown", (event) => event.preventDefault());
  Lamplight.on("click", ".command [role=option]", (option, { detail }) => detail < 2 && listed === line.value && take(option));

  document.addEventListener("lamplight:answered", ({ detail: { element, ok } }) => {
    if (element !== form) return;
    forgetRefusal();
    // The keyboard would hide what the command did.
    if (ok) return !line.value && matchMedia("(pointer: coarse)").matches && line.blur();
    const refusal = box.querySelector(":scope > .problem");
    if (!refusal) return;
    drop.prepend(refusal);
    shown.replaceChildren();
    show(true);
    line.focus();
    line.setSelectionRange(line.value.length, line.value.length);
    ask();
  });

  document.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    line.focus();
    line.select();
  });
})();
