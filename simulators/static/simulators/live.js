// A simulator's intents as button presses. A request is the fields that the server last judged,
// and the presses made since; it never reads the form, which may show more or less than that by now.
(() => {
  const MOST_INTENTS = 40;
  const LONGEST_ADDRESS = 7800;
  const { region, waiting } = Taps;
  const judged = () => document.getElementById("state").dataset;
  const encode = (press) => `&do=${encodeURIComponent(press)}`;
  let isTouched = Boolean(location.search);

  function pressOf({ isEdit, type, name, value, checked }, control) {
    if (!isEdit) return name === "do" ? value : "";
    if (type !== "checkbox") return `set:${new URLSearchParams({ [name]: value })}`;
    if (control.matches("[data-switch]")) return `set:${name}=${Number(checked)}`;
    return `${checked ? "tick" : "untick"}:${name}=${value}`;
  }
  region.addEventListener("taps:made", ({ detail: { intent, control } }) => {
    intent.presses = [pressOf(intent, control)].filter(Boolean);
    isTouched = true;
  });

  Taps.sendsEdits = true;
  Taps.requestFor = () => {
    let path = `${region.getAttribute("hx-get")}?${judged().fields}`;
    let count = 0;
    for (const intent of waiting.slice(0, MOST_INTENTS)) {
      const longer = path + intent.presses.map(encode).join("");
      if (count && longer.length > LONGEST_ADDRESS) break;
      [path, count] = [longer, count + 1];
    }
    return { verb: "get", path, count };
  };

  // A link holds the waiting taps too, so that copying it or reloading loses nothing.
  function withWaiting(address) {
    if (!waiting.length) return address;
    const [path, query] = address.split("?");
    const fields = new URLSearchParams(query);
    // Typed text at the front of the queue goes straight into its field, without a press.
    let typed = 0;
    for (; waiting[typed]?.type === "text" && waiting[typed].presses.length === 1; typed++) fields.set(waiting[typed].name, waiting[typed].value);
    const presses = waiting.slice(typed).flatMap((intent) => intent.presses);
    const longer = `${path}?${fields}${presses.map(encode).join("")}`;
    return longer.length > LONGEST_ADDRESS ? address : longer;
  }

  function keepLinks() {
    const share = document.getElementById("share");
    share.href = withWaiting(judged().link);
    document.getElementById("own-page")?.setAttribute("href", withWaiting(judged().ownPage));
    // While taps are waiting, paint them before updating the address.
    if (waiting.length) Taps.painted().then(keepAddress);
    else keepAddress();
  }

  function keepAddress() {
    const { search } = document.getElementById("share");
    if (isTouched && search !== location.search) Taps.keepAddress(search + location.hash);
  }
  region.addEventListener("taps:changed", keepLinks);
  addEventListener("popstate", keepLinks); // Back from a heading in the same chapter
  keepLinks();

  // Enable disabled buttons, since the waiting taps may make them usable.
  region.addEventListener("taps:shown", ({ detail: { intent } }) => {
    const frees = !intent.value?.startsWith("add:") && intent.name !== "mode";
    for (const button of region.querySelectorAll(frees ? "button:disabled" : "#undo")) {
      button.classList.toggle("spent", button.matches(".pick"));
      button.disabled = false;
    }
  });
})();
