// Hangs the cards where the server says, and draws the string between their pins. The shared screen needs no more.
"use strict";

(() => {
  const CARD = { width: 190, height: 200 };
  const EDGE = 36;
  const find = (selector) => document.querySelector(`.wall ${selector}`);
  const all = (selector) => [...document.querySelectorAll(`.wall ${selector}`)];
  // `moved` holds where this page has put cards, until the server has caught up.
  const wall = (Lamplight.wall = { CARD, spots: new Map(), moved: new Map(), scale: 1 });
  wall.spotOf = (id) => wall.moved.get(id) ?? wall.spots.get(id);
  wall.pinOf = (id) => wall.spotOf(id) && { x: wall.spotOf(id).x + CARD.width / 2, y: wall.spotOf(id).y + 6 };

  // String sags with its length. A second piece between the same pins sags more.
  wall.curve = (from, to, slack = 0) => {
    const sag = Math.min(44, Math.hypot(to.x - from.x, to.y - from.y) * 0.045) + slack * 52;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + sag / 2 };
    return { middle, path: `M${from.x} ${from.y}Q${middle.x} ${middle.y + sag / 2} ${to.x} ${to.y}` };
  };
  wall.thread = (kind) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", kind);
    return find(".threads").appendChild(path);
  };

  let strings = [];
  function stretch({ ends, slack, path, ticket }) {
    const curve = wall.curve(...ends.map(wall.pinOf), slack);
    path.setAttribute("d", curve.path);
    if (ticket) Object.assign(ticket.style, { left: `${curve.middle.x}px`, top: `${curve.middle.y}px` });
  }

  wall.hang = (card) => {
    const { x, y } = wall.spotOf(card.dataset.card);
    Object.assign(card.style, { left: `${x}px`, top: `${y}px` });
  };
  wall.restring = (id) => strings.filter(({ ends }) => ends.includes(id)).forEach(stretch);
  wall.light = (id) => strings.forEach(({ ends, path }) => path.classList.toggle("lit", ends.includes(id)));

  function tieAll(shown) {
    find(".threads").replaceChildren();
    find(".tickets").replaceChildren();
    const pieces = {};
    strings = all("[data-to]").flatMap((tie) => {
      const ends = [tie.closest("[data-card]").dataset.card, tie.dataset.to];
      if (!ends.every((end) => shown.has(end))) return [];
      const pair = [...ends].sort().join();
      const ticket = tie.dataset.label && Lamplight.make("bdi", { textContent: tie.dataset.label });
      if (ticket) find(".tickets").appendChild(ticket).dataset.of = ends[0];
      return { ends, ticket, slack: (pieces[pair] = (pieces[pair] ?? -1) + 1), path: wall.thread(tie.className) };
    });
    strings.forEach(stretch);
  }

  wall.bounds = () => {
    const [xs, ys] = ["x", "y"].map((axis) => (wall.spots.size ? [...wall.spots.keys()].map((id) => wall.spotOf(id)[axis]) : [EDGE]));
    const [left, top] = [Math.min(...xs) - EDGE, Math.min(...ys) - EDGE];
    return { left, top, width: Math.max(...xs) + CARD.width + EDGE - left, height: Math.max(...ys) + CARD.height + EDGE - top };
  };

  // A TV has no scroll bars, so the wall is made to fill it.
  function fill(cork) {
    const { left, top, width, height } = wall.bounds();
    const scale = Math.min(cork.clientWidth / width, cork.clientHeight / height, cork.clientWidth / 800);
    const [x, y] = [(cork.clientWidth - width * scale) / 2 - left * scale, (cork.clientHeight - height * scale) / 2 - top * scale];
    find("").style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }
  const fitting = new ResizeObserver(([{ target }]) => target.isConnected && fill(target));

  wall.draw = () => {
    if (!find("")) return;
    const spelt = all("[data-spots]").flatMap((part) => part.dataset.spots.split(" ").filter(Boolean));
    wall.spots = new Map(spelt.map((each) => each.split(",")).map(([id, x, y, at]) => [id, { x: Number(x), y: Number(y), at: Number(at) }]));
    const cards = all("[data-card]").filter((card) => wall.spots.has(card.dataset.card));
    const when = (card) => wall.spotOf(card.dataset.card).at;
    cards.sort((one, other) => when(one) - when(other));
    cards.forEach((card, place) => {
      wall.hang(card);
      card.style.setProperty("--layer", place);
      card.style.setProperty("--tilt", `${(parseInt(card.dataset.card.slice(-2), 16) % 11) * 0.44 - 2.2}deg`);
    });
    tieAll(new Set(cards.filter((card) => !card.parentElement.hidden).map((card) => card.dataset.card)));
    const far = document.querySelector(".afar .cork");
    if (far) fill(far), fitting.observe(far);
    Lamplight.tell("lamplight:hung");
  };
  document.addEventListener("lamplight:shown", wall.draw);
  wall.draw();
})();
