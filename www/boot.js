// Runs before the WebAssembly, and speaks for it when it cannot: the page is never blank.
(function () {
  "use strict";

  /** @typedef {"loading" | "failed" | "old" | "crashed"} State */

  /** @type {Record<string, Record<State | "reload", string>>} */
  const WORDS = {
    en: {
      loading: "Loading Trax…",
      failed: "Trax could not be loaded. Check your connection and try again.",
      old: "This browser is too old for Trax. Please update it, or try another.",
      crashed: "Sorry, Trax has stopped because of an error.",
      reload: "Reload",
    },
    cs: {
      loading: "Trax se načítá…",
      failed: "Trax se nepodařilo načíst. Zkontroluj připojení a zkus to znovu.",
      old: "Tento prohlížeč je pro Trax příliš starý. Aktualizuj ho, nebo zkus jiný.",
      crashed: "Omlouváme se, Trax se zastavil kvůli chybě.",
      reload: "Načíst znovu",
    },
  };

  /**
   * A stored setting, so that the page does not load in one theme or language and start in another.
   * @param {string} name
   */
  function stored(name) {
    try {
      const settings = JSON.parse(localStorage.getItem("trax.settings") || "{}");
      return settings.version === 1 ? String(settings[name]) : "";
    } catch {
      return "";
    }
  }

  const root = document.documentElement;
  const asked = new URLSearchParams(location.search).get("lang") || "";
  const wanted = [asked, stored("language")].concat(navigator.languages);
  root.lang = wanted.map((tag) => tag.slice(0, 2).toLowerCase()).filter((tag) => tag in WORDS)[0] || "en";
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = ["light", "dark"].includes(stored("theme")) ? stored("theme") : systemTheme;

  function isRecentEnough() {
    // The smallest module with a SIMD type: one function type, from nothing to v128.
    const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
    const hasWasm = typeof WebAssembly === "object" && WebAssembly.validate(simd);
    return hasWasm && "roundRect" in CanvasRenderingContext2D.prototype && "HTMLDialogElement" in window;
  }

  /** @type {State} */
  let state = isRecentEnough() ? "loading" : "old";

  function show() {
    const text = document.getElementById("notice-text");
    const reload = document.getElementById("notice-reload");
    if (!text || !reload) return;
    const words = WORDS[root.lang] || WORDS.en;
    text.textContent = words[state];
    reload.textContent = words.reload;
    reload.onclick = () => location.reload();
    if (state === "loading") return;
    reload.hidden = false;
    text.setAttribute("role", "alert");
    document.body.dataset.broken = "";
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  }

  /** @param {unknown} error */
  function report(error) {
    const isPanic = typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
    const isRunning = document.body && "ready" in document.body.dataset;
    // Once the page runs, any other error is most likely a browser extension's.
    if (isRunning && !isPanic) return;
    if (state !== "old") state = isPanic ? "crashed" : "failed";
    show();
  }

  // Capturing also hears a script that fails to download.
  addEventListener(
    "error",
    (event) => {
      if (!(event.target instanceof HTMLLinkElement)) report(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => report(event.reason));
  document.addEventListener("readystatechange", show);
})();
