// What the hand editor shows before the server has answered. It knows no rule: it draws the tile
// that was tapped, where it was meant to go.
(() => {
  const { region } = Taps;
  const checkedMode = () => region.querySelector("[name=mode]:checked");

  // A tile tap records the editor's mode at the time of the tap.
  region.addEventListener("taps:made", ({ detail: { intent, control } }) => {
    if (!control.matches(".editor .pick")) return;
    intent.mode = checkedMode().value;
    intent.presses.unshift(`set:mode=${intent.mode}`);
  });

  // A tile can be tapped away again at once; a set only when the server has said what it holds.
  function ghost(row, verb, code, faces) {
    const sketch = document.createElement(verb ? "button" : "span");
    sketch.className = `pick pending ghost${verb ? "" : " set"}`;
    if (verb) Object.assign(sketch, { name: "do", value: `${verb}:${code}` });
    sketch.append(...faces);
    row.append(sketch);
    row.closest(".area")?.removeAttribute("hidden");
  }

  function added(code, modeName) {
    const key = document.getElementById(`add-${code}-0`);
    const mode = document.getElementById(`mode-${modeName}`);
    const held = region.querySelector(".held");
    if (!key || !mode || key.hasAttribute("aria-pressed")) return;
    const face = () => key.firstElementChild.cloneNode(true);
    if (mode.dataset.shows) {
      const blank = () => Object.assign(document.createElement("span"), { className: "t blank" });
      const set = Object.assign(document.createElement("span"), { className: "tiles meld" });
      set.append(...[...mode.dataset.shows].map((sign) => sign === "x" ? face() : blank()));
      ghost(held, "", code, [set]);
    } else {
      ghost(document.getElementById(`area-${modeName}`) ?? held, modeName, code, [face()]);
    }
  }

  function leave(buttons) {
    for (const button of buttons) {
      button?.classList.add("pending", "leaving");
      button?.setAttribute("type", "button");
    }
  }

  region.addEventListener("taps:shown", ({ detail: { intent, control } }) => {
    if (!checkedMode()) return;
    const [verb, code] = intent.name === "do" ? intent.value.split(":") : [];
    const staying = [...region.querySelectorAll(".editor :is(.held, .area) .pick:not(.leaving)")];
    const isSet = document.getElementById(`mode-${intent.mode}`)?.dataset.shows;
    const isBonus = control?.hasAttribute("aria-pressed");
    if (verb === "add" || verb === "draw" || (verb === "hand" && isSet)) added(code, intent.mode ?? "hand");
    const tapped = verb === "discard" ? `hand:${code}` : intent.value;
    if (verb) leave([staying.includes(control) ? control : staying.find((one) => one.value === tapped)]);
    if (verb === "undo") leave(staying.filter((one) => one.matches(".ghost")).slice(-1));
    const startsAfresh = verb === "clear" || verb === "example" || intent.empties;
    if (startsAfresh || intent.name === "editing") leave(staying);
    if (startsAfresh || (isSet && !isBonus && ["add", "hand"].includes(verb))) {
      region.querySelector("[name=mode]").checked = true;
    }
  });

  // Arrow keys cross the palette, so that it need not be tabbed through tile by tile.
  region.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 }[event.key];
    const keys = [...(event.target.closest(".palette")?.querySelectorAll("button") ?? [])];
    if (event.key === "Tab") {
      for (const key of keys) key.tabIndex = key === event.target ? 0 : -1;
    }
    if (!step || !keys.length) return;
    let index = keys.indexOf(event.target) + step;
    while (keys[index]?.disabled) index += step;
    keys[index]?.focus();
    event.preventDefault();
  });
})();
