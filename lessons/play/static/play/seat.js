// Polling and the clock. Without this script a refresh button does the polling.
(() => {
  const VISIBLE_MS = 600;
  const HIDDEN_MS = 5000;
  const SELDOM_TICKS = 3;
  const on = (name, handler) => document.addEventListener(name, handler, true);
  let timer;
  let ticks = 0;

  function tick() {
    clearTimeout(timer);
    timer = setTimeout(tick, document.hidden ? HIDDEN_MS : VISIBLE_MS);
    const poll = document.getElementById("poll");
    const isDue = poll?.dataset.pace !== "seldom" || ticks++ % SELDOM_TICKS === 0;
    if (isDue && !Pace.isPlaying()) poll?.dispatchEvent(new Event("tick"));
    const clock = document.querySelector("[data-seconds]");
    if (clock) {
      clock.ends ??= performance.now() + 1000 * clock.dataset.seconds;
      clock.textContent = Math.max(0, Math.ceil((clock.ends - performance.now()) / 1000));
    }
  }
  on("visibilitychange", () => {
    ticks = 0;
    tick();
  });
  tick();

  // The server keeps such a poll until there is news. A tap would have to cut it off and open a new
  // connection, and hidden tabs would use up the few that a browser has, so neither of them waits.
  on("htmx:configRequest", ({ detail }) => {
    if (detail.elt.matches("[data-pace=wait]") && !document.hidden) detail.parameters.wait = 1;
  });

  // A position takes one move, so a second would only be refused.
  on("taps:made", ({ detail: { intent } }) => {
    intent.isRepeat ||= intent.name === "move" && Taps.waiting.some((one) => one.name === "move");
  });

  // For browsers without :has().
  const showArmed = () => document.querySelector(".stage")?.classList.toggle("armed", !!document.querySelector(".arm[open]"));
  on("toggle", showArmed);
  on("taps:swapped", showArmed);

  // The lobby and a hand's result may be scrolled down, and a new hand begins at the top.
  const handNumber = () => document.getElementById("seat")?.dataset.moment.split(".")[0];
  let shownHand = handNumber();
  on("htmx:afterSettle", () => {
    if (shownHand !== handNumber()) scrollTo(0, 0);
    shownHand = handNumber();
  });
})();
