// Starts the service worker, and shows what it has kept. Plain HTTP has none, and nothing here runs.
(() => {
  const byId = (id) => document.getElementById(id);
  const script = document.documentElement.dataset.worker;
  document.querySelector("[data-reload]")?.addEventListener("click", () => location.reload());
  if (!script || !navigator.serviceWorker) return giveUp();
  if (byId("keeper")) offer();

  function giveUp() {
    byId("keeper")?.setAttribute("hidden", "");
    byId("cannot-keep")?.classList.remove("without-script");
  }

  async function ask(task, onProgress) {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active.postMessage({ task, language: document.documentElement.lang, path: location.pathname }, [port2]);
    return new Promise((answered) => {
      port1.onmessage = ({ data }) => data.paths ? answered(data) : onProgress(data.progress);
    });
  }

  function list({ paths }) {
    const pages = byId("kept-pages");
    if (!pages) return;
    for (const link of pages.querySelectorAll("a")) (link.closest("li") ?? link).hidden = !paths.includes(link.pathname);
    byId("none-kept").hidden = Boolean(pages.querySelector("li:not([hidden])"));
    pages.hidden = false;
  }

  function show(state, news) {
    list(state);
    if (!byId("keeper")) return;
    const status = byId("keep-status");
    status.textContent = status.dataset[news ?? (state.isWhole ? "whole" : "")] ?? "";
    byId("forget-book").hidden = !state.isWhole;
    byId("keep-progress").hidden = true;
  }

  function offer() {
    const [progress, status] = [byId("keep-progress"), byId("keep-status")];
    byId("keep-book").addEventListener("click", async () => {
      if (!progress.hidden) return;
      Object.assign(progress, { hidden: false, value: 0 });
      status.textContent = status.dataset.working;
      navigator.storage?.persist?.();
      const state = await ask("whole", (share) => { progress.value = share; });
      show(state, state.failure ? (state.failure === "QuotaExceededError" ? "full" : "lost") : "whole");
    });
    byId("forget-book").addEventListener("click", async () => {
      show(await ask("forget"), "removed");
      byId("keep-book").focus();
    });
  }

  async function start() {
    // Without a connection this fails, and the worker that is there already goes on.
    const found = await navigator.serviceWorker.register(script).catch(() => navigator.serviceWorker.getRegistration());
    if (!found) return giveUp();
    byId("keeper")?.removeAttribute("hidden");
    const state = await ask("opened");
    if (byId("keep-progress")?.hidden === false) list(state);
    else show(state);
    if (document.querySelector("[data-renews-sheets]")) await ask("sheets");
  }

  // The page's own files come first on a slow line.
  addEventListener("load", () => start().catch(giveUp));
})();
