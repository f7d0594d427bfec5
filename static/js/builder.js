// Advice while a character is being made. None of it blocks the form.
"use strict";

(() => {
  const form = document.querySelector(".builder");
  const MOTIVES = {
    mythos: [gettext("Mystery"), gettext("A question that they must answer")],
    logos: [gettext("Identity"), gettext("Something that they believe, in their own voice")],
    mist: [gettext("Directive"), gettext("What the Mist orders them to do")],
    extra: [gettext("Mystery or Identity"), ""],
  };

  function advise() {
    const themes = [...form.querySelectorAll(".theme")].map((box) => {
      const part = (name) => box.querySelector(`[name$="_${name}"]`);
      const kind = part("kind").value;
      box.className = `paper stack theme ${kind}`;
      part("themebook").setAttribute("list", `books-${kind}`);
      [part("motivation").labels[0].textContent, part("motivation").placeholder] = MOTIVES[kind];
      const filled = (...names) => names.every((name) => part(name).value.trim());
      return { kind, titled: filled("title"), tagged: filled("power1", "power2", "power3", "weakness"), driven: filled("motivation") };
    });
    const has = (kind) => themes.some((theme) => theme.titled && theme.kind === kind);
    const points = {
      [gettext("Four themes, each with a title")]: themes.every((theme) => theme.titled),
      [gettext("At least one Mythos and one Logos")]: has("mythos") && has("logos"),
      [gettext("Three power tags and a weakness in each")]: themes.every((theme) => theme.tagged),
      [gettext("A Mystery or an Identity in each")]: themes.every((theme) => theme.driven),
    };
    const items = Object.entries(points).map(([text, met]) =>
      Object.assign(document.createElement("li"), { textContent: `${met ? "✓" : "○"} ${text}`, className: met ? "met" : "" }),
    );
    document.getElementById("checklist").replaceChildren(...items);
  }

  form.addEventListener("input", advise);
  document.addEventListener("lamplight:shown", advise);
  advise();
})();
