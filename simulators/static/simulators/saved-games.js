// The scorekeeper's games in this browser. A page writes only to the game that it opened at its
// latest state, so an old bookmark, Back or a second tab never shortens one. See docs/scorekeeper.md.
(() => {
  const KEY = "scorekeeper-games";
  const FIRST_FORMAT = "scorekeeper"; // the storage key of format 1, which holds one game's query string
  const byId = (id) => document.getElementById(id);

  function gameIn(search) {
    const fields = new URLSearchParams(search);
    const names = [0, 1, 2, 3].map((seat) => fields.get(`name${seat}`) ?? "");
    const [game, hands] = [fields.get("game") ?? "riichi", fields.getAll("h")];
    const table = JSON.stringify([game, names, fields.get("players")]);
    // The rules stand before the hands in an address, and the hand being entered after them.
    const first = [...fields.keys()].indexOf("h");
    const setup = [...fields].filter(([name], index) => index < first || /^score\d$/.test(name));
    return { game, names, hands, table, version: fingerprint(JSON.stringify([setup.sort(), hands])) };
  }
  const versionOf = (saved) => saved.version ?? gameIn(saved.search).version;

  function fingerprint(text) {
    return [...text].reduce((sum, char) => (sum * 131 + char.codePointAt(0)) % 68_719_476_731, 0);
  }

  const begins = (game, start) =>
    game.table === start.table && start.hands.every((hand, index) => game.hands[index] === hand);

  function load() {
    if (localStorage[KEY]) return JSON.parse(localStorage[KEY]);
    const search = localStorage[FIRST_FORMAT];
    return search ? [{ id: "first", search, earlier: [] }] : [];
  }

  const store = (games) => { localStorage[KEY] = JSON.stringify(games); };
  const judged = () => gameIn(new URL(byId("state").dataset.link, location.href).search);
  const opened = judged().version;
  const removed = new Map();
  let own = null; // the id of the game that this page keeps, and the version that it last saw there

  function save() {
    const [games, now] = [load(), judged()];
    const old = games.find((one) => one.id === own?.id && versionOf(one) === own.version);
    if (!old && (!now.hands.length || now.version === own?.version)) return;
    const earlier = new Set([...(old?.earlier ?? []), ...(old ? [own.version] : [])]);
    own = { id: old?.id ?? `${Date.now()}-${now.version}`, version: now.version };
    const game = { ...own, search: byId("share").search, saved: Date.now(), earlier: [...earlier] };
    store([game, ...games.filter((one) => one !== old)]);
  }

  function offer(id, game) {
    byId(id).querySelector("a").search = game.search;
    byId(id).hidden = false;
  }

  function open() {
    const [games, now] = [load(), judged()];
    own = null;
    byId("resume").hidden = byId("newer").hidden = true;
    if (!now.hands.length) {
      const last = games.find((one) => gameIn(one.search).hands.length);
      return last && offer("resume", last);
    }
    const same = games.find((one) => versionOf(one) === now.version);
    const newer = games.find((one) => one !== same && begins(gameIn(one.search), now))
      ?? (same ? null : games.find((one) => one.earlier.includes(now.version)));
    if (newer) offer("newer", newer);
    // A link with more hands than a saved game, say from another phone, continues that game.
    const shorter = games.find((one) => gameIn(one.search).hands.length && begins(now, gameIn(one.search)));
    const kept = same ?? (newer ? null : shorter);
    if (kept) own = { id: kept.id, version: versionOf(kept) };
    if (!same && !newer) save();
  }

  function row(game) {
    const item = document.importNode(byId("saved-game").content.firstElementChild, true);
    const { game: kind, names, hands } = gameIn(game.search);
    const part = (name) => item.querySelector(`[data-part=${name}]`);
    const when = { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" };
    const title = item.getAttribute(`data-${kind}`);
    item.querySelector("a").search = game.search;
    part("title").textContent = [title, ...names.filter(Boolean)].join(" · ");
    part("hands").textContent = hands.length;
    part("date").textContent = game.saved ? new Date(game.saved).toLocaleString(document.documentElement.lang, when) : "";
    // A removed game stays on the page, so that a slip of the finger can be put right.
    const button = item.querySelector("button");
    const draw = () => {
      button.textContent = button.dataset[removed.has(game.id) ? "restore" : "remove"];
      item.classList.toggle("removed", removed.has(game.id));
    };
    button.addEventListener("click", () => {
      const isRestored = removed.delete(game.id);
      if (!isRestored) removed.set(game.id, game);
      store([...(isRestored ? [game] : []), ...load().filter((one) => one.id !== game.id)]);
      draw();
    });
    draw();
    return item;
  }

  function list() {
    const games = [...load(), ...removed.values()].filter((one) => gameIn(one.search).hands.length);
    byId("saved-list").replaceChildren(...games.map(row));
    byId("saved-games").hidden = !games.length;
  }

  // Where storage is refused or full, the address still holds the game.
  const trying = (step) => () => {
    try {
      step();
      list();
    } catch {
      byId("not-saved").hidden = false;
    }
  };
  trying(open)();
  addEventListener("pageshow", (event) => event.persisted && trying(open)());
  const keep = trying(() => (own || judged().version !== opened) && save());
  Taps.region.addEventListener("taps:changed", () => Taps.waiting.length ? Taps.painted().then(keep) : keep());
})();
