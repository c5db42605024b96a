// Puts the server's answer on the page without disturbing the reader: what is under the finger
// stays there, and so do the focus, the open folds and a field that is being typed in.
const Swap = (() => {
  const FIELDS = "select, input:not([type=radio], [type=checkbox], [type=hidden])";
  const MOST_LANDMARKS = 4;
  const twinOf = (element) => element?.id ? document.getElementById(element.id) : null;
  let touched = null;

  for (const name of ["click", "input"]) {
    document.addEventListener(name, (event) => { touched = event.target; }, true);
  }

  function isInView(element) {
    const box = element.getBoundingClientRect();
    return box.height > 0 && box.bottom > 0 && box.top < innerHeight;
  }

  // The control last used and what surrounds it; failing those, whatever is first on the screen.
  function landmarks(region) {
    const found = [];
    for (let one = twinOf(touched) ?? touched; one && one !== region; one = one.parentElement) {
      if (one.id && region.contains(one) && isInView(one)) found.push(one);
    }
    for (const one of found.length > 1 ? [] : region.querySelectorAll("[id]")) {
      if (isInView(one) && found.push(one) === MOST_LANDMARKS) break;
    }
    return found.map((one) => [one, one.getBoundingClientRect().top]);
  }

  // Keeps the page tall enough that shorter content does not make the browser scroll.
  function holdPageOpen(scroll) {
    document.body.style.minHeight = `max(100vh, ${scroll + innerHeight}px)`;
  }

  function steadily(region, change) {
    const before = region.matches("[data-taps=fixed]") ? [] : landmarks(region);
    holdPageOpen(scrollY);
    change();
    const [mark, top] = before.find(([one]) => twinOf(one)?.getClientRects().length) ?? [];
    const wanted = scrollY + (mark ? twinOf(mark).getBoundingClientRect().top - top : 0);
    if (Math.abs(wanted - scrollY) >= 1) {
      holdPageOpen(wanted);
      scrollTo(scrollX, wanted);
    }
    touched = twinOf(mark) ?? touched;
  }

  const ancestry = (element, root) =>
    element && element !== root ? [...ancestry(element.parentNode, root), element] : [];

  function copyAttributes(from, to) {
    for (const { name } of [...to.attributes]) if (!from.hasAttribute(name)) to.removeAttribute(name);
    for (const { name, value } of from.attributes) {
      if (to.getAttribute(name) !== value && name !== "open") to.setAttribute(name, value);
    }
  }

  // Taking a focused field off the page would shut the phone's keyboard or an open list.
  function replaceAround(field, region, fragment) {
    const twin = field?.matches(FIELDS) && region.contains(field) && fragment.getElementById(field.id);
    const [kept, fresh] = twin ? [ancestry(field, region), ancestry(twin, fragment)] : [[], []];
    if (!twin || kept.map((one) => one.tagName).join() !== fresh.map((one) => one.tagName).join()) {
      return region.replaceChildren(fragment);
    }
    const [typed, value] = [field.value, twin.value];
    kept.forEach((old, depth) => {
      const siblings = [...fresh[depth].parentNode.childNodes];
      const index = siblings.indexOf(fresh[depth]);
      for (const node of [...old.parentNode.childNodes]) if (node !== old) node.remove();
      old.before(...siblings.slice(0, index));
      old.after(...siblings.slice(index + 1));
      copyAttributes(fresh[depth], old);
    });
    if (field.innerHTML !== twin.innerHTML) field.replaceChildren(...twin.childNodes);
    const wanted = field === Taps.typing() ? typed : value;
    if (field.value !== wanted) field.value = wanted;
  }

  function replace(region, fragment) {
    const focused = document.activeElement;
    const folds = [...region.querySelectorAll("details[id]")].map((fold) => [fold, fold.open]);
    // While more taps are waiting, the answer must not move the focus.
    if (Taps.waiting.length) fragment.querySelector("[autofocus]")?.removeAttribute("autofocus");
    steadily(region, () => {
      replaceAround(focused, region, fragment);
      for (const [old, open] of folds) {
        const fold = twinOf(old);
        if (fold) fold.open = open || fold.matches("[data-open]") || !!fold.querySelector(".error");
      }
      region.dispatchEvent(new Event("taps:swapped"));
    });
    if (!focused.isConnected && !region.querySelector("[autofocus]")) {
      const twin = twinOf(focused);
      const next = twin && !twin.disabled ? twin : region.querySelector("[data-focus]");
      next?.focus({ preventScroll: true });
    }
    return [...region.children];
  }

  htmx.defineExtension("steady", {
    handleSwap: (style, target, fragment) => target.matches("[data-taps]") && replace(target, fragment),
  });

  return { steadily, FIELDS };
})();
