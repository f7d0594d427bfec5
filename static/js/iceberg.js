// Draws the iceberg's arrows. The page lists every lead in words, and lays out the places; this only joins them up.
"use strict";

(() => {
  const berg = document.querySelector(".iceberg");
  const canvas = berg.querySelector(".arrows > g");
  const CLEARANCE = 12;
  const middle = (box) => (box.left + box.right) / 2;

  function measure() {
    const origin = berg.getBoundingClientRect();
    const boxes = [...berg.querySelectorAll("[data-site]")].map((site) => {
      const { left, right, top, bottom } = site.getBoundingClientRect();
      return { site, left: left - origin.left, right: right - origin.left, top: top - origin.top, bottom: bottom - origin.top, ends: { top: [], bottom: [] } };
    });
    // A depth with many places wraps, so rows are taken from the page as it lies.
    const tops = [...new Set(boxes.map((box) => Math.round(box.top)))].sort((a, b) => a - b);
    const rows = tops.map((top) => boxes.filter((box) => Math.round(box.top) === top));
    rows.forEach((row, number) => row.forEach((box) => (box.row = number)));
    return { boxes, rows };
  }

  // Where an arrow can cross a row without passing behind a place.
  function passage(row, wanted) {
    const blocker = row.find((box) => wanted > box.left - CLEARANCE && wanted < box.right + CLEARANCE);
    return !blocker ? wanted : wanted < middle(blocker) ? blocker.left - CLEARANCE : blocker.right + CLEARANCE;
  }

  // Arrows share a place's edge, each on the side nearer to its other end.
  function port(box, side, arrow) {
    const across = ({ from, to }) => middle(from === box ? to : from);
    const ends = [...box.ends[side]].sort((a, b) => across(a) - across(b));
    return [box.left + ((box.right - box.left) * (ends.indexOf(arrow) + 1)) / (ends.length + 1), box[side]];
  }

  function course(arrow, rows) {
    const { from, to, sides } = arrow;
    const [start, end] = [port(from, sides[0], arrow), port(to, sides[1], arrow)];
    const foot = (row) => Math.max(...rows[row].map((box) => box.bottom));
    if (from.row === to.row) return `M${start} C${start[0]},${foot(from.row) + 34} ${end[0]},${foot(from.row) + 34} ${end}`;
    const step = Math.sign(to.row - from.row);
    let [path, at] = [`M${start}`, start];
    const bend = (next) => (path += ` C${at[0]},${(at[1] + next[1]) / 2} ${next[0]},${(at[1] + next[1]) / 2} ${next}`, (at = next));
    const straight = (y) => ((path += ` V${y}`), (at = [at[0], y]));
    if (step > 0) straight(foot(from.row));
    for (let row = from.row + step; row !== to.row; row += step) {
      const x = passage(rows[row], start[0] + ((end[0] - start[0]) * (row - from.row)) / (to.row - from.row));
      const [near, far] = step > 0 ? [rows[row][0].top, foot(row)] : [foot(row), rows[row][0].top];
      bend([x, near]);
      straight(far);
    }
    bend([end[0], step > 0 ? end[1] - 9 : foot(to.row) + 9]);
    straight(end[1]);
    return path;
  }

  function draw() {
    // On a narrow screen the iceberg is a list.
    if (!canvas.parentElement.clientWidth) return canvas.replaceChildren();
    const { boxes, rows } = measure();
    const byId = new Map(boxes.map((box) => [box.site.dataset.site, box]));
    const arrows = boxes.flatMap((from) => [...from.site.querySelectorAll("[data-lead]")].flatMap((lead) => {
      const to = byId.get(lead.dataset.lead);
      if (!to) return [];
      const sides = to.row > from.row ? ["bottom", "top"] : to.row < from.row ? ["top", "bottom"] : ["bottom", "bottom"];
      const arrow = { from, to, sides, found: lead.matches(".found") };
      from.ends[sides[0]].push(arrow);
      to.ends[sides[1]].push(arrow);
      return [arrow];
    }));
    canvas.replaceChildren(...arrows.map((arrow) => {
      const path = document.createElementNS(canvas.namespaceURI, "path");
      path.setAttribute("d", course(arrow, rows));
      path.classList.toggle("found", arrow.found);
      path.dataset.ends = `${arrow.from.site.dataset.site} ${arrow.to.site.dataset.site}`;
      return path;
    }));
  }

  function light({ target }) {
    const id = target.closest("[data-site]")?.dataset.site;
    for (const path of canvas.children) path.classList.toggle("dim", Boolean(id) && !path.dataset.ends.includes(id));
  }

  new ResizeObserver(draw).observe(berg);
  berg.addEventListener("toggle", draw, true);
  document.addEventListener("lamplight:shown", draw);
  document.fonts.ready.then(draw);
  for (const name of ["pointerover", "pointerleave", "focusin"]) berg.addEventListener(name, light);
})();
