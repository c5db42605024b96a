// Recording a hand empties the questions at once, so that the next one can be entered while the
// answer is on its way, or with no connection at all.
(() => {
  const { region, waiting } = Taps;
  const asked = (selector) =>
    [...region.querySelectorAll(`#entry ${selector}`)].filter((one) => one.getClientRects().length);
  const chosen = (name) => asked(`[name=${name}]:checked`)[0]?.value;

  // A hand that will plainly be refused stays on the page. Only the server can be sure.
  function looksComplete(button) {
    if (!waiting.length) return button.matches("[data-ready]");
    const value = [chosen("kind"), chosen("han"), chosen("fu")].join(":");
    const [tiles, sets] = [":not(.set)", ".set"].map((kind) => asked(`.held > ${kind}:not(.leaving)`).length);
    const changes = asked(".changes input");
    return asked(".needed").every((group) => group.querySelector(":checked"))
      && (!chosen("discarder") || chosen("discarder") !== chosen("winners"))
      && !button.dataset.impossible.split(" ").includes(value)
      && asked(".held").every((tray) => tiles + 3 * sets >= tray.dataset.most)
      && (!changes.length || changes.some((field) => field.value));
  }

  region.addEventListener("taps:made", ({ detail: { intent, control } }) => {
    const before = waiting.at(-1);
    if (intent.id === "record") {
      intent.isRepeat = before?.id === "record";
      intent.empties = looksComplete(control);
    }
    if (before?.empties) intent.presses.unshift("next_hand");
  });

  region.addEventListener("taps:shown", ({ detail: { intent } }) => {
    if (!intent.empties) return;
    for (const field of region.querySelectorAll("#entry :is(input, select)[name]")) {
      if (field.type === "hidden" || field.name === "by_tiles") continue;
      const blank = field.closest("[data-blank]")?.dataset.blank ?? "";
      if (["radio", "checkbox"].includes(field.type)) field.checked = field.value === blank;
      else field.value = blank;
    }
  });
})();
