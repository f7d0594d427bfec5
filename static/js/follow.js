// A long page to read follows the table by asking for itself again, so that it adds nothing to the cost of a write.
"use strict";

(() => {
  const REST_MS = 1500;
  const main = document.querySelector("main");
  let behind = false, busy = false;

  async function catchUp() {
    if (!behind || busy || document.hidden) return;
    [behind, busy] = [false, true];
    const { status, text } = await Lamplight.call(location.href);
    // What the page is about is gone, and the server says so better.
    if (status === 403 || status === 404) return location.reload();
    const fresh = [200, 400].includes(status) && new DOMParser().parseFromString(text, "text/html").querySelector("main");
    if (fresh) {
      Lamplight.steadily(() => Lamplight.morph(main, fresh.innerHTML, "innerHTML"));
      Lamplight.tell("lamplight:shown");
    } else behind = true;
    setTimeout(() => ((busy = false), catchUp()), REST_MS);
  }

  document.addEventListener("lamplight:changed", () => ((behind = true), catchUp()));
  document.addEventListener("visibilitychange", catchUp);
})();
