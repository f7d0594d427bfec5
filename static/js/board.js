// The board's page: the wall or the list, moving cards, and tying string, by mouse, touch or keyboard.
"use strict";

(() => {
  const { kept, on, post, wall } = Lamplight;
  const page = document.querySelector(".detection");
  const [cork, extent, sheet, banner] = [".cork", ".extent", ".wall", ".tying"].map((each) => page.querySelector(each));
  const dialog = document.getElementById("dialog");
  const [FURTHEST_X, FURTHEST_Y, SMALLEST, LARGEST] = [6000, 1000000, 0.25, 1.6];
  const [KEY_STEP, SLOP_PX, CATCH_UP_MS] = [20, 6, 3000];
  const cardOf = (id) => sheet.querySelector(`[data-card="${CSS.escape(id)}"]`);
  const onWall = () => page.matches(".on-wall");
  const within = (value, least, most) => Math.max(least, Math.min(most, value));

  // Looking
  function stretch() {
    const { left, top, width, height } = wall.bounds();
    sheet.style.transform = onWall() ? `scale(${wall.scale})` : "";
    Object.assign(extent.style, onWall() ? { width: `${(left + width) * wall.scale}px`, height: `${(top + height) * wall.scale}px` } : { width: "", height: "" });
  }
  function pointAt({ clientX, clientY }) {
    const { left, top } = sheet.getBoundingClientRect();
    return { x: (clientX - left) / wall.scale, y: (clientY - top) / wall.scale };
  }
  function zoom(scale, at = { x: cork.clientWidth / 2, y: cork.clientHeight / 2 }) {
    const by = within(scale, SMALLEST, LARGEST) / wall.scale;
    const [left, top] = [(cork.scrollLeft + at.x) * by - at.x, (cork.scrollTop + at.y) * by - at.y];
    wall.scale *= by;
    stretch();
    cork.scrollTo(left, top);
  }
  function fit(smallest) {
    const { left, top, width, height } = wall.bounds();
    zoom(within(Math.min(cork.clientWidth / width, cork.clientHeight / height), smallest, 1));
    cork.scrollTo(left * wall.scale, top * wall.scale);
  }
  function view(name) {
    page.classList.toggle("on-wall", name === "wall");
    for (const button of page.querySelectorAll("[data-view]")) button.setAttribute("aria-pressed", button.dataset.view === name);
    stretch();
    if (onWall()) fit(0.8);
  }
  function pointOut(card) {
    card?.scrollIntoView({ block: "nearest", inline: "nearest" });
    card?.querySelector(".leaflet").animate({ outlineColor: ["#5fe6ff", "#5fe6ff", "transparent"] }, 1800);
  }
  function goTo(hash) {
    const card = hash.startsWith("#card-") && cardOf(hash.slice("#card-".length));
    if (card) pointOut(card), card.querySelector(".open").focus({ preventScroll: true });
  }
  on("click", "[data-view]", ({ dataset }) => (kept.set("board view", dataset.view), view(dataset.view)));
  on("click", "[data-zoom]", ({ dataset }) => (dataset.zoom === "fit" ? fit(SMALLEST) : zoom(wall.scale * dataset.zoom)));
  on("click", ".ties a", (link, event) => (event.preventDefault(), goTo(link.hash)));
  on("click", ".tickets > *", (ticket) => cardOf(ticket.dataset.of).querySelector(".open").click());
  on("input", "[data-filter]", () => (wall.draw(), pointOut(sheet.querySelector(".region:not([hidden]) > [data-card]"))));
  on("pointerover", ".cork", (_, { target }) => wall.light(target.closest("[data-card]")?.dataset.card));
  on("focusin", "[data-card]", (card) => wall.light(card.dataset.card));
  document.addEventListener("click", ({ target }) => page.querySelector(".boards[open]") && !target.closest(".boards") && (page.querySelector(".boards").open = false));
  function zoomByWheel(event) {
    if (!event.ctrlKey || !onWall()) return;
    event.preventDefault();
    const { left, top } = cork.getBoundingClientRect();
    zoom(wall.scale * Math.exp(-within(event.deltaY, -30, 30) / 150), { x: event.clientX - left, y: event.clientY - top });
  }
  cork.addEventListener("wheel", zoomByWheel, { passive: false });

  // Moving
  function put(id, { x, y }) {
    wall.moved.set(id, { x: Math.round(within(x, 0, FURTHEST_X)), y: Math.round(within(y, 0, FURTHEST_Y)), at: Infinity });
    if (cardOf(id)) wall.hang(cardOf(id));
    wall.restring(id);
  }
  // One at a time, so that the last move is the one that stands.
  let sending = Promise.resolve();
  function save(id) {
    const spot = wall.moved.get(id);
    const forget = () => wall.moved.get(id) === spot && (wall.moved.delete(id), wall.draw());
    sending = sending.then(async () => {
      const body = new URLSearchParams({ x: spot.x, y: spot.y, case: page.dataset.case });
      const { status, answer } = await post(page.dataset.move.replace("/-/", `/${id}/`), body);
      if (status !== 200) return forget(), Lamplight.toast(answer.error?.message ?? gettext("The server couldn't be reached, so the card is back where it was."), "problem");
      spot.saved = true;
      Lamplight.expect(answer.seq);
      setTimeout(forget, CATCH_UP_MS);
      caughtUp();
    });
    wall.draw();
  }
  function caughtUp() {
    for (const [id, { x, y, saved }] of wall.moved) if (saved && wall.spots.get(id)?.x === x && wall.spots.get(id).y === y) wall.moved.delete(id);
  }

  const nudged = new Map();
  on("keydown", ".on-wall[data-move] [data-card]", (card, event) => {
    const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (across === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [id, step] = [card.dataset.card, KEY_STEP * (event.shiftKey ? 5 : 1)];
    put(id, { x: wall.spotOf(id).x + across * step, y: wall.spotOf(id).y + down * step });
    stretch();
    card.scrollIntoView({ block: "nearest", inline: "nearest" });
    clearTimeout(nudged.get(id));
    nudged.set(id, setTimeout(() => save(id), 300));
  });

  // Tying: pull from a pin to a card, or press one pin and then another card.
  let loose = null;
  function takeUp(id) {
    loose = id;
    banner.hidden = !id;
    banner.firstElementChild.textContent = id ? interpolate(gettext("Pick the card to tie “%(name)s” to."), { name: cardOf(id).getAttribute("aria-label") }, true) : "";
    mark();
  }
  function tie(...ends) {
    takeUp(null);
    if (ends[0] === ends[1] || !ends.every(cardOf)) return;
    const content = document.getElementById("tie").content.cloneNode(true);
    ends.forEach((id, end) => {
      content.querySelectorAll("[name=ends]")[end].value = id;
      content.querySelectorAll(".knot bdi")[end].textContent = cardOf(id).getAttribute("aria-label");
    });
    Lamplight.showDialog(content);
  }
  on("click", "[data-tie]", (button) => takeUp(button.dataset.tie || button.closest("[data-card]").dataset.card));
  on("click", "[data-untie]", () => takeUp(null));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !dialog.open && takeUp(null));

  // One press of a pointer: on a pin it pulls string, on a card it drags, and on the cork a mouse slides the wall.
  let press = null;
  let dragged = false;
  function mark() {
    for (const card of sheet.querySelectorAll(".loose, .lifted")) card.classList.remove("loose", "lifted");
    if (loose) cardOf(loose)?.classList.add("loose");
    if (press?.moving && press.id) cardOf(press.id)?.classList.add(press.pulls ? "loose" : "lifted");
  }
  cork.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (!onWall() || event.button || !event.isPrimary) return;
    const id = page.dataset.move && event.target.closest("[data-card]")?.dataset.card;
    // The cork itself is hit only on its scroll bars.
    if (!id && (event.pointerType !== "mouse" || event.target === cork)) return;
    press = { id, pulls: event.target.closest("[data-tie]"), from: pointAt(event), start: event, spot: id && wall.spotOf(id) };
  });
  function follow(event) {
    const { id, pulls, from, spot } = press;
    const at = pointAt(event);
    if (!id) return cork.scrollBy((from.x - at.x) * wall.scale, (from.y - at.y) * wall.scale);
    if (!wall.spotOf(id)) return;
    if (pulls && !press.thread?.isConnected) press.thread = wall.thread("lit");
    if (pulls) press.thread.setAttribute("d", wall.curve(wall.pinOf(id), at).path);
    else put(id, { x: spot.x + at.x - from.x, y: spot.y + at.y - from.y });
  }
  // Held at the frame's edge, it goes on beyond.
  function creep() {
    if (!press?.moving || !press.id) return;
    const { left, top, right, bottom } = cork.getBoundingClientRect();
    const way = (at, low, high) => (at < low + 24 ? -12 : at > high - 24 ? 12 : 0);
    const [x, y] = [way(press.last.clientX, left, right), way(press.last.clientY, top, bottom)];
    if (x > 0 || y > 0) stretch();
    if (x || y) cork.scrollBy(x, y), follow(press.last);
    requestAnimationFrame(creep);
  }
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    press.last = event;
    if (!press.moving && Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > SLOP_PX) (press.moving = true), mark(), creep();
    if (press.moving) follow(event);
  });
  function release(event) {
    if (event.pointerId !== press?.start.pointerId) return;
    const { id, pulls, moving, thread } = press;
    [press, dragged] = [null, moving];
    thread?.remove();
    mark();
    if (!moving || !id) return;
    if (!pulls) return wall.moved.has(id) && save(id);
    const other = document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.matches("[data-card]"));
    if (other && event.type === "pointerup") tie(id, other.dataset.card);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  function intercept(event) {
    const card = event.target.closest("[data-card]");
    const afterDrag = dragged && event.detail;
    if (!afterDrag && !(loose && card && !event.target.closest(".ties"))) return;
    event.stopPropagation();
    if (!afterDrag) tie(loose, card.dataset.card);
  }
  cork.addEventListener("click", intercept, true);

  // Writing. Enter pins it, as a question if it ends like one.
  const jotter = document.getElementById("jotter");
  on("keydown", "#jotter textarea", (box, event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    jotter.querySelector(`[value=${/[?？؟]\s*$/.test(box.value) ? "question" : "theory"}]`).click();
  });
  let awaited = null;
  document.addEventListener("lamplight:answered", ({ detail: { element, ok, answer } }) => {
    if (element === jotter && ok) (awaited = answer.url.split("#card-")[1]), wall.draw();
  });

  document.addEventListener("lamplight:hung", () => {
    caughtUp();
    if (loose && !cardOf(loose)) takeUp(null);
    mark();
    stretch();
    if (awaited && cardOf(awaited)) pointOut(cardOf(awaited)), (awaited = null);
  });
  view(kept.get("board view") ?? (matchMedia("(min-width: 700px) and (min-height: 480px)").matches ? "wall" : "list"));
  goTo(location.hash);
})();
