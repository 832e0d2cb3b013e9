// Fetches one language, starts the page, and then does what can wait until the board is there.



// @ts-expect-error wasm-bindgen writes this file during the build.
import startPage from "./page.js";

const root = document.documentElement;
/** English is the first. */
const languages = metaTags("trax-language");

try {
  const [language] = await Promise.all([fetchAnyLanguage(), loadNumberRules()]);
  root.lang = language.tag;
  Object.assign(globalThis, { traxLanguage: language });
  // Given a response, it compiles the WebAssembly while that is still arriving.
  await startPage({ module_or_path: Reflect.get(globalThis, "traxWasm") });
  keepForOffline(language.tag);
} catch (error) {
  // boot.js cannot tell a promise of ours from another script's.
  dispatchEvent(new CustomEvent("trax-failed", { detail: error }));
  throw error;
}
followTheme();

/** @param {string} name */
function metaTags(name) {
  return [...document.querySelectorAll("meta")].filter((tag) => tag.name === name);
}

/** The language that boot.js has chosen, or that the user has changed to. */
function currentLanguage() {
  return languages.find(({ lang }) => lang === root.lang) ?? languages[0];
}

/** The current language, else English, else any other: offline, only those that have been used are there. */
async function fetchAnyLanguage() {
  for (const { lang, content } of new Set([currentLanguage(), ...languages])) {
    const source = await fetchText(content).catch(() => "");
    // A host may answer with a page of its own, and status 200.
    if (/^language-name *=/m.test(source)) return { tag: lang, source };
  }
  throw new Error("no language could be loaded");
}

/** @param {string} address */
async function fetchText(address) {
  return (await fetch(address)).text();
}

/** A browser loads these when they are first used, which would otherwise be after the files have come, and not meanwhile. */
function loadNumberRules() {
  new Intl.PluralRules(root.lang).select(1);
  new Intl.NumberFormat(root.lang).format(1);
}

/** Gives the browser's bars the page's colour, even when the theme is not the system's. */
function followTheme() {
  const follow = () => {
    const colour = getComputedStyle(document.body).backgroundColor;
    for (const tag of metaTags("theme-color")) tag.content = colour;
  };
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme"] });
  follow();
}

/** @param {string} tag The language that the page has started in. */
async function keepForOffline(tag) {
  // Under `trunk serve` the page lists no files.
  if (metaTags("trax-files").length === 0) return;
  try {
    // The service worker did not see the language being fetched. An empty entry tells it which one to keep.
    const cache = await caches.open(new URL("./", location.href).href);
    await cache.put(`language-${tag}.txt`, new Response());
    // The user may change the language while the worker installs. Fetching that one through the worker keeps it too.
    navigator.serviceWorker.addEventListener("controllerchange", async () => {
      const { content } = currentLanguage();
      if (!(await cache.match(content))) await fetchText(content).catch(() => {});
    });
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Without HTTPS, or with site data blocked, the game still plays.
    console.warn("Trax will not work offline:", error);
  }
}
