// Tiles that travel and scores that count. Neither moves for a reader who asks for reduced motion.
const Motion = (() => {
  const COUNT_MS = 900;
  const isWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

  // Brings a tile or a set to where it lies, from the middle of the box `from` on the screen.
  function fly(element, from, milliseconds) {
    if (!element || !from || !milliseconds || !isWanted()) return;
    const to = element.getBoundingClientRect();
    const across = from.x + from.width / 2 - to.x - to.width / 2;
    const down = from.y + from.height / 2 - to.y - to.height / 2;
    // Each side of the table is turned, and its tiles move along its own axes.
    const turn = parseFloat(getComputedStyle(element).getPropertyValue("--turn"));
    const { x, y } = new DOMMatrix().rotate(-turn).transformPoint({ x: across, y: down });
    element.classList.add("flying");
    const path = { translate: [`${x}px ${y}px`, "0 0"], scale: [1.35, 1] };
    const flight = element.animate(path, { duration: milliseconds, easing: "cubic-bezier(.2, .7, .3, 1)" });
    flight.onfinish = () => element.classList.remove("flying");
  }

  function count(score) {
    const [from, to, written] = [Number(score.dataset.from), Number(score.dataset.to), score.textContent];
    if (from === to || !isWanted()) return;
    const { format } = new Intl.NumberFormat(document.documentElement.lang, { numberingSystem: "latn" });
    const began = performance.now();
    (function frame() {
      const share = (performance.now() - began) / COUNT_MS;
      score.textContent = share < 1 ? format(Math.round(from + (to - from) * share)) : written;
      if (share < 1) requestAnimationFrame(frame);
    })();
  }

  return { fly, count };
})();
