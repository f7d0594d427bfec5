// A picture dropped or pasted goes to the address in `data-drop`. And the one that the MC shows everyone can be closed.
"use strict";

(() => {
  const { kept, make, on } = Lamplight;
  const dialog = document.getElementById("dialog");

  function upload(zone, files) {
    let form = zone.querySelector("form:has([type=file])");
    if (!form) {
      // Out of sight and out of every region, so that an update leaves it be, and a refusal comes as a toast.
      const holder = make("div", { hidden: true });
      holder.innerHTML = `<form hx-encoding="multipart/form-data" hx-trigger="change" hx-request='{"timeout": 70000}'><input type="file" name="file"></form>`;
      form = holder.firstChild;
      form.setAttribute("hx-post", zone.dataset.drop);
      form.elements.file.ariaLabel = files[0].name;
      htmx.process(document.body.appendChild(holder));
      Lamplight.toast(gettext("Sending the picture…"), "news");
    }
    const one = new DataTransfer();
    one.items.add(files[0]);
    form.elements.file.files = one.files;
    htmx.trigger(form, "change");
  }

  const zoneAt = ({ target }) => (dialog.open ? dialog.querySelector("[data-drop]") : target.closest?.("[data-drop]"));
  const unlight = () => document.querySelector(".dropping")?.classList.remove("dropping");
  document.addEventListener("dragover", (event) => {
    const zone = event.dataTransfer.types.includes("Files") && zoneAt(event);
    if (zone) event.preventDefault(), zone.classList.add("dropping");
  });
  document.addEventListener("dragleave", unlight);
  document.addEventListener("drop", (event) => {
    const zone = event.dataTransfer.files.length && zoneAt(event);
    unlight();
    if (zone) event.preventDefault(), upload(zone, event.dataTransfer.files);
  });
  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A word processor copies a picture of its text along with the text.
    if (!files.length || (types.includes("text/plain") && event.target.matches("textarea, input:not([type=file])"))) return;
    const zone = zoneAt(event) ?? (!dialog.open && document.querySelector("main [data-paste]"));
    if (zone) event.preventDefault(), upload(zone, files);
  });

  const showing = () => document.querySelector("[data-showing]");
  const bringUp = () => showing() && (showing().hidden = kept.get("put away") === showing().dataset.showing);
  const putAway = () => (kept.set("put away", showing().dataset.showing), bringUp());
  document.addEventListener("lamplight:shown", bringUp);
  on("click", "[data-put-away]", putAway);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showing() && !dialog.open && putAway());
  bringUp();
})();
