// The replay's slider and arrow keys. Presses that wait behind a slow answer are sent as one request.
(() => {
  const { region } = Taps;
  const stage = () => region.querySelector(".stage");
  const KEYS = { ArrowLeft: "step-back", ArrowRight: "step-on" };

  region.addEventListener("taps:made", ({ detail: { intent, control } }) => {
    const target = control.matches("a") && new URL(control.getAttribute("hx-get"), location.href);
    intent.by = Number(control.dataset.by ?? 0);
    if (target && !intent.by && intent.id !== "step-own") intent.sets = control.dataset.sets ?? `step=${target.searchParams.get("step")}`;
  });

  function wanted(intents) {
    const query = new URLSearchParams(stage().dataset.query);
    for (const { id, by, sets } of intents) {
      if (sets) query.set(...sets.split("="));
      let step = Number(query.get("step")) + by;
      if (id === "step-own") step = JSON.parse(stage().dataset.ownSteps).find((own) => own > step) ?? step;
      query.set("step", Math.min(Math.max(step, 1), stage().dataset.steps));
    }
    return query;
  }

  Taps.requestFor = (waiting) => ({ verb: "get", path: `${location.pathname}?${wanted(waiting)}`, count: waiting.length });

  // The slider and the counter follow a press at once.
  region.addEventListener("taps:changed", () => {
    const query = wanted(Taps.waiting);
    document.getElementById("slider").value = query.get("step");
    region.querySelector("#caption bdi").textContent = `${query.get("step")} / ${stage().dataset.steps}`;
    if (!Taps.waiting.length && location.search !== `?${query}`) Taps.keepAddress(`?${query}`);
  });

  // On a phone on its side the switches are far down their own column.
  let scrolled = 0;
  region.addEventListener("scroll", ({ target }) => { scrolled = target.scrollTop; }, true);
  region.addEventListener("taps:swapped", () => { document.getElementById("beside").scrollTop = scrolled; });

  // Stopped here, or taps.js would take the slider for a field that is being typed in.
  region.parentNode.addEventListener("input", (event) => {
    event.stopPropagation();
    const link = document.getElementById("step-to");
    link.setAttribute("hx-get", `${location.pathname}?step=${event.target.value}`);
    link.click();
  }, true);
  // An answer leaves the focused field on the page, and so does not end a drag. iOS gives it no focus itself.
  region.addEventListener("pointerdown", ({ target }) => target.id === "slider" && target.focus());

  addEventListener("keydown", (event) => {
    const isPlain = !event.altKey && !event.metaKey && !event.ctrlKey && !event.shiftKey;
    const isToggle = event.key === " " && event.target.matches(".switch");
    const control = isToggle ? event.target : document.getElementById(KEYS[event.key]);
    if (!control || !isPlain || event.target.id === "slider") return;
    event.preventDefault();
    control.click();
  });
})();
