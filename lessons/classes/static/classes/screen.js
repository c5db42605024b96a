// What the projector gains from JavaScript: the largest size at which all of a question is in view.
(() => {
  const NARROWEST = 640; // in less width a hand would wrap
  const WIDEST = 1000; // with more the back row could not read it, so the rest scrolls
  const STEP = 0.94;
  const screen = document.getElementById("screen");
  let hasChosen = false; // whether the teacher has opened or closed the explanation

  function fits(frame) {
    for (let width = NARROWEST; width <= WIDEST; width /= STEP) {
      screen.style.setProperty("--fit", frame.clientWidth / width);
      if (frame.scrollHeight <= frame.clientHeight) return true;
    }
    return false;
  }

  // An explanation that has no room beside its question starts folded, and then takes its place.
  function fit() {
    const frame = screen.querySelector(".shown");
    const explanation = frame?.querySelector(".explanation");
    hasChosen &&= Boolean(explanation);
    screen.style.removeProperty("--fit");
    screen.classList.remove("explaining");
    if (!frame || getComputedStyle(frame).overflowY !== "auto" || fits(frame) || !explanation?.open) return;
    if (hasChosen) screen.classList.add("explaining");
    else explanation.open = false;
    fits(frame);
  }

  screen.addEventListener("taps:swapped", fit);
  addEventListener("resize", fit);
  document.fonts.ready.then(fit);
  screen.addEventListener("click", ({ target }) => {
    if (target.closest(".explanation > summary")) {
      hasChosen = true;
      setTimeout(fit);
    }
    if (!target.closest("#full-screen")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  });
})();
