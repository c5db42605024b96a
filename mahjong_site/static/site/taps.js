// One way of handling taps, for the part of a page that is marked data-taps. See docs/taps.md.
// A tap becomes an intent, which is shown at once as pending and waits in line to be judged.
const Taps = (() => {
  const RETRY_MS = [500, 1000, 2000, 4000];
  const LONGEST_PRESS_MS = 3000;
  const CLICK_FOLLOWS_MS = 150;
  const TYPING_PAUSE_MS = 700;
  const region = document.querySelector("[data-taps]");
  const on = (name, handler) => region?.addEventListener(name, handler);
  const tell = (name, detail) => region.dispatchEvent(new CustomEvent(name, { detail }));
  const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
  // A hidden tab has no frames, so it does not wait for one.
  const painted = () => Promise.race([new Promise(requestAnimationFrame), sleep(50)]).then(() => sleep(0));
  const actionOf = (control) => control.closest("form")?.getAttribute("action");
  const waiting = [];
  const taps = { region, waiting, typing: () => typing?.field, requestFor, keepAddress, idle, painted };
  let typing = null;
  let sending = null;
  let judged = region?.innerHTML; // the page without anything pending
  let stalled = false;
  let pressedUntil = 0;

  // Making intents.

  function intentOf(control, more) {
    const { id, name, type, checked } = control;
    const value = control.selectedOptions?.[0]?.dataset.value ?? control.value;
    return { id, name, type, value, checked, action: actionOf(control), ...more };
  }

  function add(intent, control) {
    if (intent.isEdit && !taps.sendsEdits && !waiting.length) return; // the form's button will send this edit
    tell("taps:made", { intent, control });
    if (intent.isRepeat) return;
    waiting.push(intent);
    Swap.steadily(region, () => {
      show(intent);
      changed();
    });
    DoubleTaps.pageScrolled();
    sending ??= painted().then(sendAll).finally(() => { sending = null; });
  }

  on("htmx:confirm", (event) => {
    const { elt, verb, path, triggeringEvent: cause } = event.detail;
    if (!["click", "submit"].includes(cause?.type)) return;
    event.preventDefault();
    finishTyping();
    const control = cause.submitter ?? elt;
    const intent = intentOf(control, { verb, path });
    if (verb === "post") {
      intent.values = new FormData(elt);
      if (control.name) intent.values.append(control.name, control.value);
      intent.text = String(new URLSearchParams(intent.values));
      intent.isRepeat = waiting.some((one) => one.text === intent.text);
    }
    add(intent, control);
  });

  function edit(field) {
    if (field !== typing?.field) finishTyping();
    add(intentOf(field, { isEdit: true }), field);
  }
  on("click", ({ target }) => target.matches("[type=radio], [type=checkbox]") && edit(target));
  on("change", ({ target }) => target.matches("select") ? edit(target) : finishTyping());

  // iOS leaves the focus in a field when a button is tapped, so typing cannot wait for "change".
  on("input", ({ target: field }) => {
    if (!field.matches(`input:is(${Swap.FIELDS})`)) return;
    if (field !== typing?.field) finishTyping();
    typing ??= { field };
    clearTimeout(typing.timer);
    if (field.inputMode === "numeric") typing.timer = setTimeout(sendTyping, TYPING_PAUSE_MS);
    changed();
  });
  on("focusout", finishTyping);
  on("focusin", ({ target }) => target.inputMode === "numeric" && target.select());

  function sendTyping() {
    if (typing.field.value === typing.sent) return;
    typing.sent = typing.field.value;
    edit(typing.field);
  }

  function finishTyping() {
    if (!typing) return;
    clearTimeout(typing.timer);
    sendTyping();
    typing = null;
    changed();
  }

  // Showing them.

  function show(intent) {
    const control = document.getElementById(intent.id);
    if (control && intent.isEdit && control !== typing?.field) {
      const option = [...(control.options ?? [])].find((one) => one.dataset.value === intent.value);
      if (["radio", "checkbox"].includes(intent.type)) control.checked = intent.checked;
      else control.value = option?.value ?? intent.value;
    }
    if (!intent.isEdit || taps.sendsEdits) (control?.closest("label") ?? control)?.classList.add("pending");
    tell("taps:shown", { intent, control });
  }

  on("taps:swapped", () => {
    judged = region.innerHTML;
    // Drop waiting taps whose question or position has gone. A simulator keeps all of them.
    if (!taps.sendsEdits) waiting.splice(0, Infinity, ...waiting.filter(isStillOffered));
    waiting.forEach(show);
    while (!taps.sendsEdits && waiting[0]?.isEdit) waiting.shift();
    changed();
  });

  function isStillOffered(intent) {
    const control = document.getElementById(intent.id);
    return control && !control.matches(":disabled") && actionOf(control) === intent.action;
  }

  function changed() {
    const isTyped = taps.sendsEdits && typing && typing.field.value !== typing.sent;
    region.classList.toggle("outdated", Boolean(waiting.length || isTyped));
    if (waiting.length) region.setAttribute("aria-busy", "true");
    else region.removeAttribute("aria-busy");
    tell("taps:changed");
  }

  // Sending them.

  // The next request, and how many intents it answers. A link uses its current address.
  function requestFor([intent]) {
    const link = intent.verb === "get" ? document.getElementById(intent.id) : null;
    return { ...intent, count: 1, path: link?.getAttribute("hx-get") ?? intent.path, link };
  }

  async function sendAll() {
    for (let failures = 0; waiting.length;) {
      const request = taps.requestFor(waiting);
      const answer = await ask(request);
      stalled = !answer || (answer.status > 500 && !answer.getResponseHeader("X-Fragment"));
      Site.trouble(stalled ? "waiting" : "");
      if (stalled) {
        const online = new Promise((wake) => addEventListener("online", wake, { once: true }));
        await Promise.race([online, sleep(RETRY_MS[failures++] ?? RETRY_MS.at(-1))]);
        continue;
      }
      failures = 0;
      while (performance.now() < pressedUntil) await sleep(20);
      waiting.splice(0, request.count);
      land(answer, request.link);
    }
  }

  async function ask({ verb, path, values }) {
    let answer = null;
    const handler = (source, { xhr }) => { answer = xhr; };
    await htmx.ajax(verb, path, { source: region, target: region, values, handler }).catch(() => {});
    return answer;
  }

  function land(answer, link) {
    const swap = (target, html) => htmx.swap(target, html, { swapStyle: "innerHTML" }, { contextElement: region });
    const isForUs = answer.getResponseHeader("X-Fragment");
    const elsewhere = answer.getResponseHeader("HX-Retarget");
    // If the answer is not for this region, restore the region's last judged HTML.
    swap(region, isForUs && !elsewhere ? answer.responseText : judged);
    if (!isForUs) Site.trouble("refused");
    else if (elsewhere) swap(elsewhere, answer.responseText);
    else if (link?.matches("[hx-replace-url]")) keepAddress(link.getAttribute("hx-get"));
    if (isForUs && link?.matches("[data-from-top]")) scrollTo(0, 0);
    DoubleTaps.pageScrolled();
  }

  // A button that is replaced between press and release gets no click, so answers wait a moment.
  const hold = (milliseconds) => { pressedUntil = performance.now() + milliseconds; };
  on("pointerdown", ({ target }) => target.matches(Swap.FIELDS) || hold(LONGEST_PRESS_MS));
  on("keydown", ({ key, target }) => key === " " && !target.matches(Swap.FIELDS) && hold(LONGEST_PRESS_MS));
  addEventListener("pointerup", () => pressedUntil && hold(CLICK_FOLLOWS_MS));
  for (const name of ["click", "keyup", "pointercancel"]) addEventListener(name, () => { pressedUntil = 0; });
  // During a tap, skip an unrequested update such as a friend's move: the next poll repeats it.
  on("htmx:beforeSwap", (event) => {
    if (waiting.length || performance.now() < pressedUntil) event.preventDefault();
  });

  // Leaving.

  // The address follows the page without adding to the history, so that Back leaves in one step.
  function keepAddress(address) {
    const open = [...region.querySelectorAll("details[id][open]")].map((fold) => fold.id);
    history.replaceState({ open }, "", address);
  }
  on("click", ({ target }) => target.closest("summary") && setTimeout(keepAddress, 0, location.href));
  // With other folds open, Back would find the old scroll position over something else.
  for (const fold of history.state?.open ? region?.querySelectorAll("details[id]") ?? [] : []) {
    fold.open = history.state.open.includes(fold.id);
  }

  function idle() {
    finishTyping();
    return stalled ? null : sending;
  }
  document.addEventListener("click", ({ target }) => target.closest("a") && finishTyping(), true);
  addEventListener("beforeunload", (event) => {
    if (stalled && waiting.some((intent) => intent.verb === "post")) event.preventDefault();
  });

  return taps;
})();
