// What every page gains from JavaScript. Nothing here is needed to finish a task.
(() => {
  const on = (name, handler) => document.addEventListener(name, handler);
  const trouble = document.getElementById("trouble");
  const announce = (text) => { document.getElementById("announcer").textContent = text; };
  let folds = [];
  let focused = null;

  on("click", async (event) => {
    const menu = document.querySelector(".languages");
    const choice = event.target.closest(".languages a");
    if (choice) {
      // The address has moved on since the page was sent.
      const next = location.pathname + location.search + location.hash;
      choice.search = new URLSearchParams({ next }).toString();
    } else if (!menu.contains(event.target)) {
      menu.open = false;
    }
    const copy = event.target.closest("a[data-copied]");
    if (copy && navigator.clipboard) {
      event.preventDefault();
      try {
        await navigator.clipboard.writeText(copy.href);
        copy.textContent = copy.dataset.copied;
        announce(copy.dataset.copied);
      } catch {
        location.assign(copy.href);
      }
    }
    if (event.target.closest("[data-print]")) print();
  });
  on("keydown", (event) => {
    const menu = document.querySelector(".languages[open]");
    if (event.key === "Escape" && menu) {
      menu.open = false;
      menu.querySelector("summary").focus();
    }
  });

  for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
    on(failure, () => { trouble.textContent = trouble.dataset.message; });
  }
  on("htmx:afterRequest", (event) => {
    if (event.detail.successful) trouble.textContent = "";
  });
  on("htmx:beforeSwap", (event) => {
    // A refusal that the server marks as a fragment is meant to be shown.
    if (event.detail.xhr.getResponseHeader("X-Fragment")) {
      event.detail.shouldSwap = true;
      event.detail.isError = false;
    }
    folds = [...document.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
    focused = document.activeElement;
  });
  on("htmx:afterSwap", (event) => {
    for (const [id, open] of folds) {
      const fold = document.getElementById(id);
      if (fold && !fold.querySelector(".error")) fold.open = open;
    }
    const part = event.target;
    if (focused && !focused.isConnected) {
      const twin = document.getElementById(focused.id);
      const next = twin && !twin.disabled ? twin : part.querySelector("[data-focus]");
      if (!part.querySelector("[autofocus]")) next?.focus({ preventScroll: true });
    }
    const news = [...part.querySelectorAll("[data-announce]")].map(spoken).join(" ");
    if (news) announce(news);
  });

  function spoken(element) {
    const copy = element.cloneNode(true);
    for (const picture of copy.querySelectorAll("[role=img]")) {
      picture.replaceWith(` ${picture.getAttribute("aria-label")} `);
    }
    return copy.textContent.replace(/\s+/g, " ").trim();
  }
})();
