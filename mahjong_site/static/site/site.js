// What every page gains from JavaScript. Nothing here is needed to finish a task.
const Site = (() => {
  const COPIED_MS = 2000;
  const RETRY_MS = 1000;
  document.documentElement.classList.add("scripted");
  const on = (name, handler) => document.addEventListener(name, handler);
  const announce = (text) => { document.getElementById("announcer").textContent = text; };

  function trouble(kind) {
    const notice = document.getElementById("trouble");
    const text = notice.dataset[kind] ?? "";
    if (notice.textContent !== text) notice.textContent = text;
  }

  on("click", (event) => {
    const menu = document.querySelector(".languages");
    const choice = event.target.closest(".languages a");
    if (choice) switchLanguage(choice, event);
    else if (!menu.contains(event.target)) menu.open = false;
    const copy = event.target.closest("a[data-copied]");
    if (copy) {
      event.preventDefault();
      copyLink(copy);
    }
    if (event.target.closest("[data-print]")) print();
  });

  async function copyLink({ href, dataset, textContent }) {
    try {
      await navigator.clipboard.writeText(href); // only over HTTPS
    } catch {
      if (!copyBySelecting(href)) return prompt(textContent.trim(), href);
    }
    announce(dataset.copied);
    // The notice is a separate element, because a server answer may replace the link.
    const notice = document.getElementById("copied");
    notice.textContent = dataset.copied;
    setTimeout(() => { notice.textContent = ""; }, COPIED_MS);
  }

  function copyBySelecting(value) {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "unseen" });
    field.style.cssText = "position: fixed; top: 0";
    document.body.append(field);
    field.select();
    field.setSelectionRange(0, value.length);
    const isCopied = document.execCommand("copy");
    field.remove();
    focused.focus({ preventScroll: true });
    return isCopied;
  }

  // Safari throws after 100 calls in 30 s, in the middle of whatever made the call, be it htmx.
  const replaceState = history.replaceState.bind(history);
  let retry;
  history.replaceState = (...entry) => {
    clearTimeout(retry);
    try {
      replaceState(...entry);
    } catch {
      retry = setTimeout(history.replaceState, RETRY_MS, ...entry);
    }
  };
  addEventListener("popstate", () => clearTimeout(retry));

  // The address has moved on since the page was sent. Typed tiles are read in the language that
  // they were typed in, so they must be judged before it changes.
  async function switchLanguage(choice, event) {
    const busy = Taps.idle();
    if (busy) {
      event.preventDefault();
      await busy;
    }
    const next = location.pathname + location.search + location.hash;
    choice.search = new URLSearchParams({ next }).toString();
    if (busy) location.assign(choice.href);
  }

  on("keydown", (event) => {
    const menu = document.querySelector(".languages[open]");
    if (event.key === "Escape" && menu) {
      menu.open = false;
      menu.querySelector("summary").focus();
    }
  });

  // Requests that are no taps: searching, and polling for a friend's move.
  const unlessTap = (handler) => (event) => event.detail.elt === Taps.region || handler(event.detail);
  // Leaving the page fails a waiting poll too, so it takes two to speak of trouble.
  let failedPolls = 0;
  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    on(failure, unlessTap(({ elt, xhr }) => {
      if (elt.id !== "poll" || ++failedPolls > 1) trouble(xhr.status >= 400 && xhr.status < 500 ? "refused" : "lost");
    }));
  }
  on("htmx:afterRequest", unlessTap(({ successful, xhr }) => {
    if (!successful || xhr.status === 403) return;
    failedPolls = 0;
    trouble("");
  }));
  on("htmx:beforeRequest", (event) => {
    if (document.hidden && event.detail.elt.matches("[data-while-visible]")) event.preventDefault();
  });
  on("htmx:beforeSwap", ({ detail }) => {
    // A refusal that the server marks as a fragment is meant to be shown.
    if (detail.xhr.getResponseHeader("X-Fragment")) Object.assign(detail, { shouldSwap: true, isError: false });
  });
  on("htmx:afterSwap", (event) => {
    const news = [...event.target.querySelectorAll("[data-announce]")].map(spoken).join(" ");
    if (news) announce(news);
  });

  function spoken(element) {
    const copy = element.cloneNode(true);
    for (const picture of copy.querySelectorAll("[role=img]")) {
      picture.replaceWith(` ${picture.getAttribute("aria-label")} `);
    }
    return copy.textContent.replace(/\s+/g, " ").trim();
  }

  return { trouble };
})();
