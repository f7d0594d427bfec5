// The outline's page: a preview that follows the typing, and marks on the lines that can't be read.
"use strict";

(() => {
  const { make, on } = Lamplight;
  const [form, preview, marks, verdict] = ["outline", "preview", "marks", "verdict"].map((id) => document.getElementById(id));
  const area = form.elements.text;
  const lineAtCaret = () => area.value.slice(0, area.selectionStart).split("\n").length;
  let faulty = [];
  let asked = 0;
  let timer;

  function mark(numbers) {
    marks.replaceChildren(...(numbers.length ? area.value.split("\n") : []).map((line, index) => {
      if (!numbers.includes(index + 1)) return `${line}\n`;
      const band = make("div");
      band.append(make("span", { textContent: line || " " }));
      return band;
    }));
    marks.scrollTop = area.scrollTop;
  }

  function say(words, bad) {
    if (verdict.textContent !== words) verdict.textContent = words;
    verdict.classList.toggle("faulty", bad);
  }

  // The preview keeps to the place that is being written, unless it has problems to show at its top.
  function follow() {
    const line = lineAtCaret();
    const current = [...preview.querySelectorAll("article")].findLast((each) => each.dataset.line <= line);
    preview.parentElement.scrollTop = current && !faulty.length ? current.offsetTop - 60 : 0;
  }

  async function look() {
    const mine = ++asked;
    const body = new URLSearchParams(new FormData(form));
    const blank = { status: 200, answer: { html: "", names: [], problems: [] } };
    const { status, answer } = area.value.trim() ? await Lamplight.post(location.pathname, body) : blank;
    if (mine !== asked) return;
    if (status !== 200) return say(answer.error?.message ?? gettext("The server can't be reached, so there is no preview."), true);
    preview.innerHTML = answer.html;
    area.dataset.moreNames = JSON.stringify(answer.names);
    mark((faulty = answer.problems.map((problem) => problem.line)));
    const [first] = answer.problems;
    say(first ? interpolate(gettext("Line %(line)s: %(cause)s"), first, true) : answer.html && gettext("Every line is read. It stays secret until you open it."), Boolean(first));
    follow();
  }

  function type(text) {
    area.focus();
    // Unlike setting its value, this can be undone with the keyboard, and counts as typing.
    document.execCommand("insertText", false, text);
  }

  function goTo(number) {
    const lines = area.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    mark([number]);
    const top = marks.querySelector("div")?.offsetTop ?? 0;
    area.focus();
    area.setSelectionRange(end, end);
    area.scrollTop = top - area.clientHeight / 3;
    mark(faulty);
  }

  area.addEventListener("input", () => {
    asked++;
    clearTimeout(timer);
    timer = setTimeout(look, 350);
  });
  area.addEventListener("scroll", () => (marks.scrollTop = area.scrollTop));
  area.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit());
  on("click", "[data-line]", (part) => getSelection().isCollapsed && goTo(Number(part.dataset.line)));
  on("click", "#try", () => type(area.placeholder));
  on("click", "[data-begin]", ({ dataset: { begin } }) => {
    const end = `${area.value}\n`.indexOf("\n", area.selectionStart);
    area.setSelectionRange(end, end);
    type((end && area.value[end - 1] !== "\n" ? (begin === "## " ? "\n\n" : "\n") : "") + begin);
  });
  if (area.value) look();
})();
