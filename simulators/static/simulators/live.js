// Makes a simulator's form update in place. Taps and typing during a request are never lost.
(() => {
  const form = document.getElementById("simulator");
  const waiting = [];
  const touched = new Set();
  let carried = [];
  let last = "";
  let heightOfLast;

  function update() {
    // A field that is swapped out while it has the focus reports a change of its own.
    if (form.classList.contains("htmx-swapping")) return;
    form.setAttribute("aria-busy", "true");
    htmx.trigger(form, "update");
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.name === "do") waiting.push(event.submitter.value);
    last = event.submitter?.matches(".cell") ? event.submitter.id : "";
    update();
  });
  form.addEventListener("input", (event) => {
    touched.add(event.target);
    last = event.target.id;
  });
  form.addEventListener("change", update);
  form.addEventListener("htmx:configRequest", (event) => {
    event.detail.formData.delete("do"); // htmx adds the last button pressed, which is queued already
    for (const action of waiting.splice(0)) event.detail.formData.append("do", action);
    touched.clear();
    form.setAttribute("aria-busy", "true");
  });
  form.addEventListener("htmx:beforeSwap", () => {
    carried = [...touched];
    heightOfLast = document.getElementById(last)?.getBoundingClientRect().top;
  });
  form.addEventListener("htmx:afterSettle", () => {
    // A result that grows above the control just used must not push it away.
    const now = document.getElementById(last)?.getBoundingClientRect().top;
    if (now !== undefined && heightOfLast !== undefined) scrollBy(0, now - heightOfLast);
  });
  form.addEventListener("htmx:afterSwap", () => {
    touched.clear();
    for (const old of carried) {
      const fresh = document.getElementById(old.id);
      if (!fresh) continue;
      if (old.type === "checkbox" || old.type === "radio") fresh.checked = old.checked;
      else fresh.value = old.value;
      touched.add(fresh);
      // The browser no longer knows that this text was edited, and would report no change.
      if (old.type === "text") fresh.addEventListener("blur", () => touched.has(fresh) && update());
    }
  });
  form.addEventListener("htmx:afterRequest", () => form.removeAttribute("aria-busy"));

  // If the answer arrives in the middle of a press, the browser sends no click. Send it for it.
  let pressed = null;
  form.addEventListener("pointerdown", (event) => { pressed = event.target.closest("button, label"); });
  form.addEventListener("pointerup", (event) => {
    const twin = event.target.closest("button, label");
    const lost = pressed && !pressed.isConnected && event.pointerType === "mouse";
    if (lost && twin && (twin.control ?? twin).id === (pressed.querySelector("input") ?? pressed).id) twin.click();
    pressed = null;
  });

  // The scorekeeper offers the last game again to a reader who comes back without its link.
  function rememberGame() {
    try {
      const offer = document.getElementById("resume");
      if (form.elements.h) localStorage.scorekeeper = document.getElementById("share").search;
      if (!offer || !localStorage.scorekeeper) return;
      offer.firstElementChild.search = localStorage.scorekeeper;
      offer.hidden = false;
    } catch {
      // Storage is refused; the address still holds the game.
    }
  }
  rememberGame();
  form.addEventListener("htmx:afterSwap", rememberGame);

  // Arrow keys cross the palette, so that it need not be tabbed through tile by tile.
  form.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[event.key];
    const keys = [...(event.target.closest(".palette")?.querySelectorAll("button") ?? [])];
    if (event.key === "Tab") {
      for (const key of keys) key.tabIndex = key === event.target ? 0 : -1;
    }
    if (!step || !keys.length) return;
    let place = keys.indexOf(event.target) + step;
    while (keys[place]?.disabled) place += step;
    keys[place]?.focus();
    event.preventDefault();
  });
})();
