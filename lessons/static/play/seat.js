// Polling, the clock and care for taps. Without this script a refresh button does the polling.
(() => {
  const VISIBLE_MS = 600;
  const HIDDEN_MS = 5000;
  const LONGEST_PRESS_MS = 3000;
  const CLICK_FOLLOWS_MS = 150;
  const on = (name, handler) => document.addEventListener(name, handler, true);
  let timer;
  let pressedUntil = 0;

  function tick() {
    clearTimeout(timer);
    timer = setTimeout(tick, document.hidden ? HIDDEN_MS : VISIBLE_MS);
    document.getElementById("poll")?.dispatchEvent(new Event("tick"));
    const clock = document.querySelector("[data-seconds]");
    if (clock) {
      clock.ends ??= performance.now() + 1000 * clock.dataset.seconds;
      clock.textContent = Math.max(0, Math.ceil((clock.ends - performance.now()) / 1000));
    }
  }
  on("visibilitychange", tick);
  tick();

  // A button that is replaced between press and release gets no click, so news waits a moment.
  const hold = (milliseconds) => { pressedUntil = performance.now() + milliseconds; };
  on("pointerdown", () => hold(LONGEST_PRESS_MS));
  on("pointerup", () => hold(CLICK_FOLLOWS_MS));
  on("pointercancel", () => hold(0));
  on("keyup", () => hold(0));
  on("keydown", (event) => {
    if (!event.target.closest("#seat button")) return;
    if (event.key === " ") hold(LONGEST_PRESS_MS);
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
  on("htmx:beforeSwap", (event) => {
    const polled = event.detail.requestConfig.elt.id === "poll";
    if (polled && performance.now() < pressedUntil) event.preventDefault();
  });

  // Folds are shut for an instant during a swap, and a shorter page would lose its scroll position.
  const table = document.getElementById("table");
  table?.addEventListener("htmx:beforeSwap", (event) => {
    if (event.detail.xhr.status === 204) return;
    table.style.minHeight = `${table.getBoundingClientRect().height}px`;
  });
  table?.addEventListener("htmx:afterSettle", () => table.style.removeProperty("min-height"));

  // The lobby's start button is far down the page, and the table begins at the top.
  let hadBoard = Boolean(document.querySelector(".board"));
  table?.addEventListener("htmx:afterSettle", () => {
    if (!hadBoard && document.querySelector(".board")) scrollTo(0, 0);
    hadBoard = Boolean(document.querySelector(".board"));
  });

  // The bots answer so fast that the second half of a double tap would make the next move.
  on("click", (event) => {
    if (event.detail > 1 && event.target.closest("button[name=move]")) event.preventDefault();
  });
})();
