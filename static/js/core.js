// What every page's scripts share.
// In every script, words go through Django's catalogue (config/script_words.py), as whole sentences:
//   gettext("Copied.")    interpolate(ngettext("%(count)s day ago", "%(count)s days ago", count), { count }, true)
"use strict";

const Lamplight = { dirty: new WeakSet() };
Lamplight.on = (name, selector, handler) =>
  document.addEventListener(name, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
Lamplight.all = (selector, within = document) => [...within.querySelectorAll(selector)];
Lamplight.make = (tag, properties) => Object.assign(document.createElement(tag), properties);
// For a search: "blesse" finds "Blessé".
Lamplight.folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
Lamplight.tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
// crypto.randomUUID doesn't exist on plain HTTP, which is what a home network has.
Lamplight.newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A tunnel or a proxy answers for a server that is away, often with a 404. That is no answer, and gets the status 0.
// Only "too large" is final whoever says it.
Lamplight.reply = (status, signed, text) => {
  let answer = {};
  try {
    answer = JSON.parse(text) ?? {};
  } catch {
    // A page or a dialog, or nothing at all.
  }
  if (status === 413 && !answer.error?.message) answer = { error: { message: gettext("That is too large for a proxy or tunnel on the way to the server.") } };
  return signed || status === 413 ? { status, answer, text } : { status: 0, answer: {}, text: "" };
};

// Like fetch, but it never rejects. It gives the status, the JSON as `answer`, and the `text`.
Lamplight.call = async (path, { headers, patience = 15000, ...options } = {}) => {
  try {
    const response = await fetch(path, { ...options, headers: { "HX-Request": "true", ...headers }, signal: AbortSignal.timeout(patience) });
    const reply = Lamplight.reply(response.status, response.headers.has("X-Lamplight"), await response.text());
    return { ...reply, ledTo: response.redirected && response.url, language: response.headers.get("Content-Language") };
  } catch {
    return Lamplight.reply(0, false, "");
  }
};

// For what needs no idempotency key, or brings its own.
Lamplight.post = (path, body, { headers, patience } = {}) =>
  Lamplight.call(path, { method: "POST", body, patience, headers: { "X-CSRFToken": document.body.dataset.csrf, ...headers } });

// What must outlive the page, since a phone closes one without warning. Each seat has its own, and so have hidden secrets.
(() => {
  const DAY_MS = 24 * 3600 * 1000;
  const prefix = `kept ${document.body.dataset.seat ?? ""} `;
  const read = (key) => JSON.parse(localStorage.getItem(key));
  const keys = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));
  for (const key of keys("kept ")) if (read(key)?.until < Date.now()) localStorage.removeItem(key);

  Lamplight.kept = {
    get: (name) => read(prefix + name)?.value,
    names: (start) => keys(prefix + start).map((key) => key.slice(prefix.length)),
    remove: (name) => localStorage.removeItem(prefix + name),
    set(name, value, life = 30 * DAY_MS) {
      try {
        localStorage.setItem(prefix + name, JSON.stringify({ value, until: Date.now() + life }));
      } catch {
        // The browser's store is full, and the page works without it.
      }
    },
  };
})();

// Over plain HTTP, Safari's Back brings a page back as it was left, though it was sent as no-store.
// It may hold secrets that have been hidden since, or a form that is spent, so it stays unseen and is loaded again.
addEventListener("pagehide", (event) => event.persisted && (document.body.hidden = true));
addEventListener("pageshow", (event) => event.persisted && location.reload());
