// Recording a hand empties the questions at once, so that the next one can be entered while the
// answer is on its way, or with no connection at all.
(() => {
  const { region, waiting } = Taps;
  const isAsked = (group) => group.getClientRects().length > 0;

  region.addEventListener("taps:made", ({ detail: { intent } }) => {
    if (intent.id !== "record") return;
    intent.isRepeat = waiting.at(-1)?.id === "record";
    const needed = [...region.querySelectorAll("#entry .needed")].filter(isAsked);
    intent.empties = needed.every((group) => group.querySelector(":checked"));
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
