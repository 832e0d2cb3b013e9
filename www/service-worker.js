/// <reference lib="webworker" />
// Keeps the site for offline use, brings each new release whole, and shows notifications.
//
// A release is a page and the files that it lists, each named by the hash of its content. So files of two releases
// can share a cache, and no page can meet the wrong one. The page is stored last: that one write changes the release.
// Nothing here depends on the release, so one can arrive during a visit's first request, with no new worker.
// Files that are listed as on demand, such as the languages, are kept only once they have been used.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The site's folder: the address of its page, and the name of its cache, which other sites on the origin lack. */
const HOME = worker.registration.scope;
/** Milliseconds that a visit waits for the page, and then for a new release's files, before it opens the kept one. */
const TIMEOUTS = { page: 3000, files: 7000 };

/** The page that the server gave last. A slow download must not put an earlier one over it. */
let latestPage = "";

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || name === undefined) return;
  const isVisit = request.mode === "navigate" && (name === "" || name === "index.html");
  event.respondWith(isVisit ? visit(event) : fetchFile(request, name));
});

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() ?? {})));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data.game));
});

/**
 * Every push must show something, or Safari ends the subscription. The server has written the words.
 * @param {{ title?: string, body?: string, game?: string, language?: string, waiting?: number }} message
 */
async function notify({ title = "Trax", body, game, language, waiting }) {
  const icon = listed(await keptPage().catch(() => ""), "trax-files").find((file) => file.includes("icon-192"));
  // A game's newer notification replaces its older one, and sounds again.
  const options = { body, icon, lang: language, tag: game ?? "trax", renotify: true, data: { game } };
  await worker.registration.showNotification(title, options);
  await worker.navigator.setAppBadge?.(waiting).catch(() => {});
}

/**
 * In a tab that is open already, if there is one.
 * @param {string | undefined} game
 */
async function openGame(game) {
  const address = game ? `${HOME}#live=${game}` : HOME;
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find((tab) => ["", "index.html"].includes(nameOf(tab.url) ?? "other"));
  if (!tab) return worker.clients.openWindow(address);
  await tab.focus().catch(() => {});
  // With the tab's own query, only the fragment changes, and the page is not loaded again.
  return tab.navigate(tab.url.split("#")[0] + new URL(address).hash);
}

/**
 * The name of a file in the site's own folder. A folder within it may be another site.
 * @param {string} address
 */
function nameOf(address) {
  const path = address.split(/[?#]/)[0];
  const name = path.slice(HOME.length);
  return path.startsWith(HOME) && !name.includes("/") ? name : undefined;
}

/**
 * The addresses of the files in one of a page's two lists.
 * @param {string} page
 * @param {"trax-files" | "trax-on-demand"} list
 */
function listed(page, list) {
  const names = new RegExp(`<meta name="${list}" content="([^"]+)"`).exec(page)?.[1].split(" ") ?? [];
  return names.map((name) => HOME + name);
}

/** @param {string} page */
function allFiles(page) {
  return [...listed(page, "trax-files"), ...listed(page, "trax-on-demand")];
}

/**
 * Whether a page is of this site, and not a notice of maintenance or another site.
 * @param {string} page
 */
function isOurs(page) {
  return page.includes('<meta name="trax-worker"');
}

async function keptPage() {
  const response = await caches.match(HOME, { cacheName: HOME });
  return response ? response.text() : "";
}

/**
 * The newest whole release, or whatever the server has in its place.
 * @param {FetchEvent} event
 */
async function visit(event) {
  const answer = fetchPage();
  const update = answer.then((response) => (response.type === "opaqueredirect" ? undefined : keep(response)));
  event.waitUntil(update.catch(() => {}));
  const response = await within(TIMEOUTS.page, answer);
  if (response?.type === "opaqueredirect") return fetch(event.request);
  const isRelease = response && (await within(TIMEOUTS.files, update));
  if (isRelease === false) return fetch(event.request, { cache: "reload" });
  const kept = await caches.match(HOME, { cacheName: HOME }).catch(() => undefined);
  return kept ?? fetch(event.request, { cache: "reload" });
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function fetchFile(request, name) {
  // Another site that has taken this address may have a manifest of its own.
  if (name === "manifest.json" && latestPage && !isOurs(latestPage)) return fetch(request);
  return (await keptFile(name).catch(() => undefined)) ?? fetch(request);
}

/**
 * A file from the cache. One that is on demand is first downloaded into it.
 * @param {string} name
 */
async function keptFile(name) {
  const page = await keptPage();
  // The manifest's name is fixed, so it is listed with its hash as a query.
  const address = allFiles(page).find((file) => nameOf(file) === name) ?? HOME + name;
  if (listed(page, "trax-on-demand").includes(address)) await keepFile(await caches.open(HOME), address);
  return caches.match(address, { cacheName: HOME });
}

/** Asks the server itself: an HTTP cache would hide a new release for minutes. */
function fetchPage() {
  return fetch(HOME, { cache: "reload", redirect: "manual" });
}

async function install() {
  if (!(await keep(await fetchPage()))) throw new Error(`${HOME} has no release to keep`);
  await worker.skipWaiting();
}

/**
 * Makes this page's release the kept one, or fails and leaves the kept one as it is. Gives false for a whole page
 * that is no release.
 * @param {Response} response
 */
async function keep(response) {
  const page = await response.text();
  if (!response.ok || !page.includes("</html>")) throw new Error(`${HOME} gave no whole page`);
  latestPage = page;
  if (allFiles(page).length === 0) {
    if (isOurs(page)) await retire();
    return false;
  }
  const [cache, before] = await Promise.all([caches.open(HOME), keptPage()]);
  const files = [...listed(page, "trax-files"), ...(await usedFiles(cache, page))];
  if (page !== before) await prune(cache, [HOME, ...allFiles(before), ...files]);
  await Promise.all(files.map((file) => keepFile(cache, file)));
  if (page === latestPage) await cache.put(HOME, rebuilt(response, page));
  return true;
}

/**
 * The page's on-demand files that the cache has in any version, or has an entry for under the name without a hash.
 * Failing that it gives the first, English, since the page cannot start without a language.
 * @param {Cache} cache
 * @param {string} page
 */
async function usedFiles(cache, page) {
  const withoutHash = (/** @type {string} */ address) => address.replace(/(-debug)?-[0-9a-f]{16}(?=\.\w+$)/, "");
  const cached = new Set((await cache.keys()).map((request) => withoutHash(request.url)));
  const onDemand = listed(page, "trax-on-demand");
  const used = onDemand.filter((file) => cached.has(withoutHash(file)));
  return used.length > 0 ? used : onDemand.slice(0, 1);
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keepFile(cache, file) {
  if (await cache.match(file)) return;
  // The HTTP cache has what the page has just loaded, but it may also have an error from the midst of a deploy.
  await cache.put(file, await download(file, "force-cache").catch(() => download(file, "reload")));
}

/**
 * @param {string} file
 * @param {RequestCache} cache
 */
async function download(file, cache) {
  const response = await fetch(file, { cache });
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!file.includes(hash)) throw new Error(`${file} does not have the content that its name promises`);
  return rebuilt(response, content);
}

/**
 * A response to store, with the server's headers but for those that describe the transfer.
 * @param {Response} response
 * @param {BodyInit} content
 */
function rebuilt(response, content) {
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(content, { headers });
}

/**
 * Deletes all but these, unless a tab is open: it may be of any age, and may yet want its engine or its lessons.
 * @param {Cache} cache
 * @param {string[]} wanted
 */
async function prune(cache, wanted) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some((tab) => nameOf(tab.url) !== undefined)) return;
  const unwanted = (await cache.keys()).filter((request) => !wanted.includes(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** Deletes the kept site and this worker, which would only be in the way under `trunk serve`. */
async function retire() {
  await caches.delete(HOME);
  // Not awaited: during an install, this waits for the install.
  worker.registration.unregister();
}

/**
 * A promise's value, or nothing if it fails or is late.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>}
 */
function within(milliseconds, promise) {
  return Promise.race([promise.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}
