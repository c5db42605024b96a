// What questions gain from JavaScript: an address that names them, feedback in view, and a clock.
(() => {
  const TICK_MS = 250;
  let ticking = null;
  let asked = null;

  // A reload or another language must bring the same question.
  function keepAddress() {
    const address = document.querySelector("[data-address]")?.dataset.address;
    if (address && address !== location.pathname + location.search) Taps.keepAddress(address);
  }

  // The server decides when a sprint is over. This only counts down, and then asks it.
  function runClock() {
    clearInterval(ticking);
    const clock = document.querySelector("[data-seconds]");
    if (!clock) return;
    const ends = Date.now() + 1000 * clock.dataset.seconds;
    ticking = setInterval(() => {
      const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
      clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (left) return;
      clearInterval(ticking);
      document.getElementById("time-up").click();
    }, TICK_MS);
  }

  // On a phone the feedback may land below the fold, and a question that follows at once above it.
  function bringIntoView() {
    const feedback = document.getElementById("feedback");
    const action = document.querySelector("#runner form")?.getAttribute("action");
    if (feedback?.firstElementChild) feedback.scrollIntoView({ block: "nearest" });
    else if (action !== asked) document.querySelector("#runner [data-focus]")?.scrollIntoView({ block: "nearest" });
    asked = action;
  }

  keepAddress();
  runClock();
  document.addEventListener("htmx:afterSettle", () => {
    bringIntoView();
    runClock();
    // After the link that brought the question has set its own address.
    setTimeout(keepAddress);
  });
})();
