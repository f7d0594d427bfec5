// Stands in for what Safari 16 lacks.
"use strict";

Element.prototype.checkVisibility ??= function () {
  return this.getClientRects().length > 0 && !this.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
};

// A popover is opened by its button, and closed by a tap outside it or on one of its buttons.
if (!("popover" in HTMLElement.prototype)) {
  document.documentElement.classList.add("no-popovers");
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[popover]") && !target.closest("a, button")) return;
    const wanted = target.closest("[popovertarget]")?.getAttribute("popovertarget");
    for (const each of document.querySelectorAll("[popover]")) each.classList.toggle("popped", each.id === wanted && !each.matches(".popped"));
  });
}
