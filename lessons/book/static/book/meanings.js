// Opens a term's meaning next to the term, without scrolling and without a step in the history.
(() => {
  const GAP = 8;
  let term = null;
  const meaningOf = (link) => document.getElementById(link.hash.slice(1));

  function place(meaning) {
    const word = term.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = meaning;
    const room = document.documentElement.clientWidth - width;
    const left = Math.max(Math.min(GAP, room / 2), Math.min(word.left + (word.width - width) / 2, room - GAP));
    const isAbove = word.bottom + GAP + height > innerHeight && word.top > height + GAP;
    meaning.style.left = `${scrollX + left}px`;
    meaning.style.top = `${scrollY + (isAbove ? word.top - height - GAP : word.bottom + GAP)}px`;
  }

  function open(link) {
    close();
    term = link;
    const meaning = meaningOf(link);
    link.setAttribute("aria-expanded", "true");
    meaning.classList.add("beside");
    place(meaning);
    meaning.focus({ preventScroll: true });
    meaning.scrollIntoView({ block: "nearest" });
  }

  function close(isReadingOn) {
    if (!term) return;
    meaningOf(term).classList.remove("beside");
    term.setAttribute("aria-expanded", "false");
    if (isReadingOn) term.focus({ preventScroll: true });
    term = null;
  }

  // A second tap on the term leaves its meaning open, so a double tap does no harm.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    const isInside = term && meaningOf(term).contains(event.target);
    if (link?.matches(".term")) open(link);
    else if (isInside && link?.hash === "#no-term") close(true);
    else return isInside || close();
    event.preventDefault();
  });

  // The meanings stand at the end of the page, so Tab must lead out of one and back to its term.
  document.addEventListener("keydown", (event) => {
    if (!term) return;
    const meaning = meaningOf(term);
    const links = meaning.querySelectorAll("a");
    const ends = event.shiftKey ? [meaning, links[0]] : [links[links.length - 1]];
    if (event.key === "Escape" || (event.key === "Tab" && ends.includes(event.target))) {
      event.preventDefault();
      close(true);
    }
  });
  addEventListener("resize", () => term && place(meaningOf(term)));
})();
