// Shows the moves that an answer brings one after another. See docs/drawn-table.md.
// The server draws the table as it now stands. This takes the new parts back, and then plays them.
const Pace = (() => {
  const MOVE_MS = { slow: 1300, normal: 750, fast: 350, instant: 0 };
  const LONGEST_FLIGHT_MS = 320;
  const SHORTEST_SHOUT_MS = 1000;
  const SETTLING_MS = 350;
  const DOUBLE_TAP_MS = 400;
  // The share of a move's time that passes after an event, and its sound.
  const DRAW = [0.45];
  const CALL = [1.3, "call"];
  const WIN = [1.5, "win"];
  const BEATS = {
    draw: DRAW, replacement: DRAW, bonus: [0.5, "tile"], dora: [0.6, "tile"], discard: [0.55, "tile"],
    riichi: [1.6, "riichi"], chi: CALL, pon: CALL, kan: CALL, added_kan: CALL, closed_kan: CALL, ron: WIN, tsumo: WIN,
  };
  const NOBODY_WINS = [1, "draw"];
  const { region } = Taps;
  const one = (selector) => region.querySelector(selector);
  const all = (selector) => [...region.querySelectorAll(selector)];
  const boxOf = (element) => element?.getBoundingClientRect();
  const moveMs = () => MOVE_MS[one(".stage").dataset.speed];
  const flightMs = () => Math.min(LONGEST_FLIGHT_MS, moveMs() / 2);
  const isDiscard = (intent) => intent.name === "move" && /^(discard|riichi):/.test(intent.value);
  let waiting = []; // the beats still to show
  let timer = null;
  let hasDiscarded = false; // the page has shown the player's own discard ahead of the answer
  let pressedWhilePlaying = false;
  let lastTap = -Infinity;
  let skippedLast = false;
  let moment = one("#seat").dataset.moment;

  // The player's own discard moves at once.

  region.addEventListener("taps:made", ({ detail: { intent } }) => {
    if (isDiscard(intent)) intent.isNew = true;
  });
  region.addEventListener("taps:shown", ({ detail: { intent, control } }) => {
    if (!isDiscard(intent) || !control || !one(".next-spot")) return;
    const held = control.querySelector(".t");
    const tile = held.cloneNode(true);
    tile.classList.remove("mark");
    tile.classList.add("unjudged");
    tile.classList.toggle("side", intent.value.startsWith("riichi"));
    one(".next-spot").replaceWith(tile);
    hasDiscarded = true;
    if (!intent.isNew) return;
    intent.isNew = false;
    Motion.fly(tile, boxOf(held), flightMs());
    Sounds.play("tile");
  });

  // The answer.

  region.addEventListener("taps:swapped", () => {
    clearTimeout(timer);
    waiting = JSON.parse(one("[data-beats]")?.dataset.beats ?? "[]").map(([at, kind, side, left]) => ({ at, kind, side, left }));
    const own = hasDiscarded && waiting.find(({ kind, side }) => !side && ["discard", "riichi"].includes(kind));
    hasDiscarded = Boolean(one(".unjudged"));
    // After a request that failed, the page gets its last answer back, which has been played.
    const before = moment;
    moment = one("#seat")?.dataset.moment;
    if (!waiting.length || moment === before) return;
    one(".board").dataset.active = all(".zone").findIndex((zone) => zone.matches(".active"));
    if (own) {
      own.isShown = true;
      waiting.splice(0, waiting.indexOf(own)); // a kong's late indicator must not take the tile back
    }
    if (!moveMs() || document.hidden) {
      const [, sound] = waiting.map(({ kind }) => BEATS[kind] ?? NOBODY_WINS).reverse().find(([, name]) => name) ?? [];
      if (sound) Sounds.play(sound);
      return finish();
    }
    one(".stage").classList.add("playing");
    showUpTo(waiting[0].at - 1);
    playNext();
  });

  function showUpTo(index) {
    for (const part of all("[data-at], [data-until]")) {
      const { at = -Infinity, until = Infinity } = part.dataset;
      part.toggleAttribute("hidden", index < Number(at) || index >= Number(until));
    }
    all("[data-shout]").filter((word) => Number(word.dataset.shout) <= index).forEach(shout);
  }

  // A call is heard even if its move is skipped.
  function shout(word) {
    delete word.dataset.shout;
    word.hidden = false;
    setTimeout(function hush() { word.hidden = true; }, Math.max(SHORTEST_SHOUT_MS, CALL[0] * moveMs()));
  }

  function playNext() {
    const beat = waiting.shift();
    if (!beat) return finish();
    const [share, sound] = BEATS[beat.kind] ?? NOBODY_WINS;
    const zone = one(`.side${beat.side}`);
    const hand = beat.side ? zone.querySelector(".rack") : one(".own-hand");
    const from = boxOf(one(`.pond [data-until="${beat.at}"]`) ?? hand);
    showUpTo(beat.at);
    one("[data-left]").textContent = beat.left;
    for (const other of all(".zone")) other.classList.toggle("active", other === zone);
    if (!beat.isShown) Motion.fly(zone.querySelector(`:is(.pond, .sets, .bonus) [data-at="${beat.at}"]`), from, flightMs());
    if (sound && !(beat.isShown && sound === "tile")) Sounds.play(sound);
    // The player does not wait for their own draw, or for a discard that has already landed.
    const isOwnTurn = !beat.side && !waiting.length && !one(".over");
    const pause = isOwnTurn || (beat.isShown && beat.kind === "discard") ? 0 : share * moveMs();
    timer = setTimeout(playNext, pause);
  }

  function finish() {
    clearTimeout(timer);
    const board = one(".board");
    showUpTo(Number.MAX_SAFE_INTEGER);
    one("[data-left]").textContent = JSON.parse(board.dataset.beats).at(-1).at(-1);
    all(".zone").forEach((zone, index) => zone.classList.toggle("active", index === Number(board.dataset.active)));
    const { classList } = one(".stage");
    classList.replace("playing", "settling");
    setTimeout(function settle() { classList.remove("settling"); }, SETTLING_MS);
    all("[data-from]").forEach(Motion.count);
  }

  // A tap or a key skips ahead. It makes no move, since the player has not seen the position yet,
  // and nor does the second half of a double tap.

  const isPlaying = () => Boolean(one(".playing"));
  addEventListener("pointerdown", () => { pressedWhilePlaying = isPlaying(); }, true);
  addEventListener("click", (event) => {
    const { target, timeStamp } = event;
    const isEarly = isPlaying() || pressedWhilePlaying;
    const isSecondHalf = timeStamp - lastTap < DOUBLE_TAP_MS;
    pressedWhilePlaying = false;
    if (!target.closest(".stage") || target.closest(".stage-bar")) return;
    if (isEarly || (isSecondHalf && skippedLast)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (isSecondHalf) return;
    [lastTap, skippedLast] = [timeStamp, isEarly];
    if (isPlaying()) finish();
    else for (const toast of all(".toast")) toast.hidden = true;
  }, true);
  addEventListener("keydown", (event) => {
    if (!one(".playing, .settling") || event.target.closest(".stage-bar")) return;
    if (["Enter", " "].includes(event.key)) event.preventDefault();
    if (isPlaying()) finish();
  }, true);

  return { isPlaying };
})();
