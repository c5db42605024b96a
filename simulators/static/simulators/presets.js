// Choosing a rule set fills in its options at once. The server does the same without this script.
(() => {
  function fill(select) {
    if (select?.name !== "preset") return;
    for (const [name, value] of new URLSearchParams(select.selectedOptions[0].dataset.rules)) {
      const control = document.getElementById(`rule-${name}`);
      if (control.type === "checkbox") control.checked = value === "1";
      else control.value = value;
    }
    select.form.elements.shown_preset.value = select.value;
  }
  if (Taps.region) Taps.region.addEventListener("taps:shown", ({ detail }) => fill(detail.control));
  else document.addEventListener("change", ({ target }) => fill(target));
})();
