// A double tap acts once. It is detected by the time between taps, because iOS gives no click count.
const DoubleTaps = (() => {
  const WITHIN_MS = 400;
  const CONTROLS = "a, button, summary, [type=radio], [type=checkbox]";
  let last = null;

  // The second half may land on something else that has come to be in the same place.
  function isSecondHalf({ timeStamp, clientX: x, clientY: y }, control) {
    if (!last || timeStamp - last.time >= WITHIN_MS) return false;
    const { left, right, top, bottom } = last.box;
    const inPlace = x > left && x < right && y > top && y < bottom && scrollY === last.scroll;
    return inPlace || (control.id || control) === last.control;
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (!control) return;
    if (isSecondHalf(event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control.matches("[data-repeats]")) {
      last = null;
    } else {
      const box = (control.closest("label") ?? control).getBoundingClientRect();
      last = { control: control.id || control, time: event.timeStamp, box, scroll: scrollY };
    }
  }, true);

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches(CONTROLS)) event.preventDefault();
  });

  // Only the reader's own scrolling shows that the next tap is meant for something else.
  return { pageScrolled: () => { if (last) last.scroll = scrollY; } };
})();
