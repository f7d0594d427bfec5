// Offers names after `[[`, at the caret. It is fetched when somebody first writes in a note.
"use strict";

(() => {
  const { make, on } = Lamplight;
  const OPEN_LINK = /\[\[([^[\]{}|\n]{0,120})$/;
  const list = make("div", { id: "names", className: "names", hidden: true });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", gettext("Names to link to"));
  let area;
  let asked = 0;

  const begun = (field) => OPEN_LINK.exec(field.value.slice(Math.max(0, field.selectionStart - 130), field.selectionStart));
  const chosen = () => list.querySelector("[aria-selected=true]");

  function close() {
    asked++;
    list.hidden = true;
    for (const name of ["aria-controls", "aria-activedescendant"]) area?.removeAttribute(name);
  }

  function choose(option) {
    for (const each of list.children) each.setAttribute("aria-selected", each === option);
    area.setAttribute("aria-activedescendant", option.id);
  }

  // A text area doesn't say where its caret is, so a twin is laid out up to there.
  function place() {
    const [box, style] = [area.getBoundingClientRect(), getComputedStyle(area)];
    const twin = make("div", { textContent: area.value.slice(0, area.selectionStart) });
    for (const name of ["fontFamily", "fontSize", "lineHeight", "letterSpacing", "padding", "border", "direction"]) twin.style[name] = style[name];
    Object.assign(twin.style, { position: "fixed", top: 0, left: 0, width: `${box.width}px`, whiteSpace: "pre-wrap", visibility: "hidden" });
    const caret = twin.appendChild(make("span", { textContent: "|" }));
    document.body.append(twin);
    const [x, y, line] = [box.left + caret.offsetLeft, box.top + caret.offsetTop - area.scrollTop, caret.offsetHeight + 4];
    twin.remove();
    const below = y + line + list.offsetHeight < visualViewport.offsetTop + visualViewport.height;
    list.style.left = `${Math.max(4, Math.min(x - 20, innerWidth - list.offsetWidth - 4))}px`;
    list.style.top = `${below ? y + line : Math.max(0, y - list.offsetHeight)}px`;
  }

  async function offer(field) {
    const start = begun(field);
    if (!start) return close();
    const mine = ++asked;
    const { names = [] } = (await Lamplight.call(`${field.dataset.names}&q=${encodeURIComponent(start[1])}`)).answer;
    if (mine !== asked) return;
    // An outline's own places and people aren't saved yet.
    const wanted = ` ${Lamplight.folded(start[1])}`;
    const unsaved = JSON.parse(field.dataset.moreNames ?? "[]").filter(({ name }) => ` ${Lamplight.folded(name)}`.includes(wanted) && !names.some((each) => each.name === name));
    const offers = [...unsaved, ...names].slice(0, 8);
    if (!offers.length) return close();
    area = field;
    list.replaceChildren(...offers.map(({ name, label }, number) => {
      const option = make("div", { id: `name-${number}` });
      option.setAttribute("role", "option");
      option.append(make("bdi", { textContent: name }), make("small", { textContent: label }));
      return option;
    }));
    (field.closest("dialog, main") ?? document.body).append(list);
    list.hidden = false;
    field.setAttribute("aria-controls", list.id);
    choose(list.firstChild);
    place();
  }

  function take(option) {
    const start = begun(area);
    if (start) {
      const end = area.selectionStart + (area.value.startsWith("]]", area.selectionStart) ? 2 : 0);
      area.setSelectionRange(area.selectionStart - start[1].length, end);
      // Unlike setting its value, this can be undone with the keyboard, and counts as typing.
      document.execCommand("insertText", false, `${option.firstChild.textContent}]]`);
    }
    close();
  }

  on("input", "[data-names]", offer);
  on("focusout", "[data-names]", close);
  addEventListener("scroll", () => list.hidden || place(), true);
  // Before the page's other listeners, to which Escape and Enter mean leaving.
  document.addEventListener("keydown", (event) => {
    if (list.hidden || event.target !== area || event.isComposing) return;
    if (event.key === "ArrowDown") choose(chosen().nextSibling ?? list.firstChild);
    else if (event.key === "ArrowUp") choose(chosen().previousSibling ?? list.lastChild);
    else if (event.key === "Enter" || event.key === "Tab") take(chosen());
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  // The text area keeps the focus, and a phone its keyboard.
  on("mousedown", "#names", (_, event) => event.preventDefault());
  on("click", "#names > *", take);
  if (document.activeElement.matches("[data-names]")) offer(document.activeElement);
})();
