// What the projector gains from JavaScript: the largest size at which all of a question is in view.
(() => {
  const NARROWEST = 640; // in less width a hand would wrap
  const WIDEST = 1000; // with more the back row could not read it, so a long explanation scrolls
  const STEP = 0.94;
  const screen = document.getElementById("screen");

  function fit() {
    const frame = screen.querySelector(".shown");
    screen.style.removeProperty("--fit");
    if (!frame || getComputedStyle(frame).overflowY !== "auto") return;
    for (let width = NARROWEST; width <= WIDEST; width /= STEP) {
      screen.style.setProperty("--fit", frame.clientWidth / width);
      if (frame.scrollHeight <= frame.clientHeight) return;
    }
    const solution = frame.querySelector("#solution")?.getBoundingClientRect();
    if (solution) frame.scrollTop += solution.bottom - frame.getBoundingClientRect().bottom;
  }

  screen.addEventListener("taps:swapped", fit);
  addEventListener("resize", fit);
  document.fonts.ready.then(fit);
  screen.addEventListener("click", ({ target }) => {
    if (!target.closest("#full-screen")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  });
})();
