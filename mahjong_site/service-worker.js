// Keeps the book's pages for reading without a connection. See docs/offline.md.
// The server puts SITE in front: the release, the languages, and the pages that may be kept.
const PREFIX = "mahjong-school-";
const CACHE = PREFIX + SITE.release;
const PATIENCE_MS = 3000;
const AT_ONCE = 4;
const FILES_OF_PAGE = /(?:href|src)="(\/static\/[^"]+)"/g;
const FILES_OF_STYLES = /url\("?([^")]+)"?\)/g;

const inLanguage = (language, page) => `/${language}/${page}`;
const pagesOf = (language) => [SITE.unreachable, ...SITE.pages].map((page) => inLanguage(language, page));
const languageOf = (path) => SITE.languages.find((code) => path.startsWith(`/${code}/`));
const isKeepable = (path) => SITE.pages.some((page) => path === inLanguage(languageOf(path), page));
// An empty entry under this address says that the reader asked for the whole book.
const wholeMark = (language) => inLanguage(language, "?whole");
// Storage that fails must never stop a page from loading.
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
const put = async (path, response) => (await caches.open(CACHE)).put(path, response);

async function pathsIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map(({ url }) => url.slice(location.origin.length));
}

// Keeping.

async function fetched(path, options) {
  const response = await fetch(path, options);
  if (!response.ok || response.redirected) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function filesNamedIn(response, pattern) {
  const found = [...(await response.clone().text()).matchAll(pattern)];
  return found.map((match) => new URL(match[1], response.url).pathname);
}

// A page names the fonts that it needs at once. Those for rare signs come only with the whole book.
async function keepFile(path, withAllFonts) {
  const old = await kept(path);
  const response = old ?? await fetched(path);
  const named = path.endsWith(".css") ? await filesNamedIn(response, FILES_OF_STYLES) : [];
  await Promise.all(named.filter((one) => withAllFonts || !one.endsWith(".woff2")).map((one) => keepFile(one)));
  if (!old) await put(path, response);
}

// A page goes in after its files, so that whatever is listed as kept opens whole.
async function keepPage(path, { response, withAllFonts } = {}) {
  response ??= await fetched(path, { cache: "no-cache", headers: { "X-Kept-Copy": "1" } });
  const files = new Set(await filesNamedIn(response, FILES_OF_PAGE));
  await Promise.all([...files].map((file) => keepFile(file, withAllFonts)));
  await put(path, response);
}

async function keepIfMissing(path) {
  if (!await kept(path)) await keepPage(path);
}

// Tries every page, and then fails if any did.
async function keepAll(paths, options, afterEach = () => {}) {
  const [left, failures] = [[...paths], []];
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    while (left.length) await keepPage(left.shift(), options).then(afterEach, (error) => failures.push(error));
  }));
  if (failures.length) throw failures[0];
}

async function keepWhole(language, afterEach) {
  await keepAll(pagesOf(language), { withAllFonts: true }, afterEach);
  await put(wholeMark(language), new Response());
}

// A new release fetches all that the old one kept. If it cannot, the old one stays in charge.

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function renew() {
  const paths = new Set((await Promise.all((await olderCaches()).map(pathsIn))).flat());
  for (const language of SITE.languages) {
    if (paths.has(wholeMark(language))) await keepWhole(language);
    else await keepAll(pagesOf(language).filter((path) => paths.has(path)));
  }
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(renew()));
addEventListener("activate", (event) => event.waitUntil(
  olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => clients.claim()),
));

// Answering.

async function standIn({ pathname, searchParams }) {
  const switchedTo = pathname.match(/^\/language\/([^/]+)\/$/)?.[1];
  const next = searchParams.get("next") ?? "";
  if (SITE.languages.includes(switchedTo)) {
    return Response.redirect(inLanguage(switchedTo, languageOf(next) ? next.slice(languageOf(next).length + 2) : ""));
  }
  for (const language of [languageOf(pathname), ...SITE.languages].filter(Boolean)) {
    if (pathname === "/" && await kept(inLanguage(language, ""))) return Response.redirect(inLanguage(language, ""));
    const notice = await kept(inLanguage(language, SITE.unreachable));
    if (notice) return notice;
  }
}

// The home page of a learner is private. Without a response, keepPage fetches the public one.
const publicCopy = (response) => response.headers.get("Cache-Control")?.includes("private") ? null : response.clone();

// The network comes first. A kept copy stands in when it fails or is slow, and for any query string.
async function page(event, url) {
  const fresh = fetch(event.request);
  const keepable = isKeepable(url.pathname);
  event.waitUntil(fresh.then((response) =>
    keepable && !url.search && response.ok && keepPage(url.pathname, { response: publicCopy(response) })).catch(() => {}));
  const copy = keepable ? await kept(url.pathname) : null;
  const slow = new Promise((wake) => copy && !url.search && setTimeout(wake, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), slow]);
  if (response && !(copy && response.status >= 500)) return response;
  return copy ?? await standIn(url) ?? Response.error();
}

async function file(event, path) {
  const copy = await kept(path);
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.ok && path.endsWith(".woff2")) event.waitUntil(put(path, response.clone()).catch(() => {}));
  return response;
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || url.origin !== location.origin) return;
  if (event.request.mode === "navigate") event.respondWith(page(event, url));
  else if (url.pathname.startsWith("/static/")) event.respondWith(file(event, url.pathname));
});

// What a page may ask for. Each answer is the state of its language, after the work is done.

const TASKS = {
  // The first page of a visit was loaded before this worker could see it.
  async opened({ language, path }) {
    await keepIfMissing(inLanguage(language, SITE.unreachable));
    if (isKeepable(path)) await keepIfMissing(path);
  },
  async whole({ language }, report) {
    let done = 0;
    await keepWhole(language, () => report({ progress: ++done / pagesOf(language).length }));
  },
  async sheets() {
    const sheets = (await pathsIn(CACHE)).filter((path) => SITE.sheets.some((page) => path.endsWith(page)));
    await keepAll(sheets);
  },
  async forget({ language }) {
    const cache = await caches.open(CACHE);
    const paths = [wholeMark(language), ...SITE.pages.map((page) => inLanguage(language, page))];
    await Promise.all(paths.map((path) => cache.delete(path, { ignoreVary: true })));
  },
};

async function answer(asked, port) {
  const report = (news) => port.postMessage(news);
  const failure = await TASKS[asked.task](asked, report).then(() => "", (error) => error.name);
  const paths = await pathsIn(CACHE);
  report({ failure, paths, isWhole: paths.includes(wholeMark(asked.language)) });
}

addEventListener("message", (event) => event.waitUntil(answer(event.data, event.ports[0])));
