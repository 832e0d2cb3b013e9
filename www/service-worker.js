/// <reference lib="webworker" />
// Keeps the site for offline use, and brings each new release whole.
//
// A release is a page and the files that it lists, each named by the hash of its content. So files of two releases
// can share a cache, and no page can meet the wrong one. The page is stored last: that one write changes the release.
// Nothing here depends on the release, so one can arrive during a visit's first request, with no new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The site's folder: the address of its page, and the name of its cache, which other sites on the origin lack. */
const HOME = worker.registration.scope;
/** Milliseconds that a visit waits for the page, and then for a new release's files, before it opens the kept one. */
const PATIENCE = { page: 3000, files: 7000 };

/** The page that the server gave last. A slow download must not put an earlier one over it. */
let latestPage = "";

worker.addEventListener("install", (event) => {
  event.waitUntil(fetchPage().then(keep).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || name === undefined) return;
  const isVisit = request.mode === "navigate" && (name === "" || name === "index.html");
  event.respondWith(isVisit ? visit(event) : fetchFile(request, name));
});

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
 * The addresses of the files that a page lists.
 * @param {string} page
 */
function filesOf(page) {
  const names = /<meta name="trax-files" content="([^"]+)"/.exec(page)?.[1].split(" ") ?? [];
  return names.map((name) => HOME + name);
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
  const response = await within(PATIENCE.page, answer);
  if (response?.type === "opaqueredirect") return fetch(event.request);
  if (response) await within(PATIENCE.files, update);
  const kept = await caches.match(HOME, { cacheName: HOME }).catch(() => undefined);
  return kept ?? fetch(event.request, { cache: "reload" });
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function fetchFile(request, name) {
  const findKept = async () => {
    // The manifest's name is fixed, so it is listed with its hash as a query.
    const address = filesOf(await keptPage()).find((file) => nameOf(file) === name) ?? HOME + name;
    return caches.match(address, { cacheName: HOME });
  };
  return (await findKept().catch(() => undefined)) ?? fetch(request);
}

/** Asks the server itself: an HTTP cache would hide a new release for minutes. */
function fetchPage() {
  return fetch(HOME, { cache: "reload", redirect: "manual" });
}

/**
 * Makes this page's release the kept one, or fails and leaves the kept one as it is.
 * @param {Response} response
 */
async function keep(response) {
  const page = await response.text();
  if (!response.ok || !page.includes("</html>")) throw new Error(`${HOME} gave no whole page`);
  latestPage = page;
  const files = filesOf(page);
  if (files.length === 0) return retire();
  const [cache, before] = await Promise.all([caches.open(HOME), keptPage()]);
  if (page !== before) await prune(cache, [HOME, ...filesOf(before), ...files]);
  await Promise.all(files.map((file) => keepFile(cache, file)));
  if (page === latestPage) await cache.put(HOME, rebuilt(response, page));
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

/** Makes way for what now has this address and is no release: `trunk serve`, or another site. */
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
