// A fold that lies over the table closes on Escape or on a tap beside it. That tap does nothing else.
(() => {
  const open = () => document.querySelector(".popover[open]");
  addEventListener("click", (event) => {
    if (!open() || open().contains(event.target)) return;
    open().open = false;
    if (event.target.closest(".popover")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !open()) return;
    open().querySelector("summary").focus();
    open().open = false;
  });
  addEventListener("focusin", ({ target }) => {
    if (open() && !open().contains(target) && target.matches(":focus-visible")) open().open = false;
  });
})();
