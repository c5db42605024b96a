// What the projector gains from JavaScript: the largest size at which all of a question is in view.
(() => {
  const LARGEST = 3;
  const SMALLEST = 0.7;
  const STEP = 0.94;
  const screen = document.getElementById("screen");

  function fit() {
    const frame = screen.querySelector(".shown");
    const isBounded = frame && getComputedStyle(frame).overflowY === "auto";
    // Narrower than a phone, a hand would wrap.
    let scale = isBounded ? Math.min(LARGEST, frame.clientWidth / 640) : 1;
    for (;; scale *= STEP) {
      screen.style.setProperty("--fit", Math.max(scale, SMALLEST));
      if (!isBounded || scale <= SMALLEST || frame.scrollHeight <= frame.clientHeight) return;
    }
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
