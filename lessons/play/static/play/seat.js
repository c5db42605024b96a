// Polling and the clock. Without this script a refresh button does the polling.
(() => {
  const VISIBLE_MS = 600;
  const HIDDEN_MS = 5000;
  const on = (name, handler) => document.addEventListener(name, handler, true);
  let timer;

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

  // A position takes one move, so a second would only be refused.
  on("taps:made", ({ detail: { intent } }) => {
    intent.isRepeat ||= intent.name === "move" && Taps.waiting.some((one) => one.name === "move");
  });

  // The lobby's start button is far down the page, and the table begins at the top.
  let hadBoard = Boolean(document.querySelector(".board"));
  on("htmx:afterSettle", () => {
    if (!hadBoard && document.querySelector(".board")) scrollTo(0, 0);
    hadBoard = Boolean(document.querySelector(".board"));
  });
})();
