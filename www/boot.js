// Runs first: asks for the WebAssembly, chooses the language and the theme, and shows a message if the page cannot run.
// A browser that is too old must get as far as saying so, so this keeps to ES5 and to the DOM of its time.
(function () {
  "use strict";

  /** @typedef {"loading" | "failed" | "old" | "crashed"} State */

  /** @type {Record<string, Record<State | "reload", string>>} By language, from the files in www/languages/. */
  // @ts-expect-error The build puts in the value.
  var WORDS = BOOT_MESSAGES;

  /**
   * A stored setting, so that the page does not load in one theme or language and start in another.
   * @param {string} name
   */
  function stored(name) {
    try {
      var settings = JSON.parse(localStorage.getItem("trax.settings") || "{}");
      return settings.version === 1 ? String(settings[name]) : "";
    } catch (blocked) {
      return "";
    }
  }

  /** @param {string} wanted */
  function knownTag(wanted) {
    return Object.keys(WORDS).filter(function (tag) {
      return tag.toLowerCase() === wanted.toLowerCase();
    })[0];
  }

  function language() {
    var asked = /[?&]lang=([^&]*)/.exec(location.search);
    var tags = [asked ? asked[1] : "", stored("language")].concat(navigator.languages || navigator.language || []);
    for (var index = 0; index < tags.length; index++) {
      var tag = knownTag(tags[index]) || knownTag(tags[index].split(/[-_]/)[0]);
      if (tag) return tag;
    }
    return "en";
  }

  function theme() {
    var chosen = stored("theme");
    if (chosen === "light" || chosen === "dark") return chosen;
    return "matchMedia" in window && matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  }

  function isRecentEnough() {
    if (typeof WebAssembly !== "object") return false;
    // The smallest module with a SIMD type: one function type, from nothing to v128.
    var simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
    var canDraw = "roundRect" in CanvasRenderingContext2D.prototype && "HTMLDialogElement" in window;
    return WebAssembly.validate(simd) && canDraw && CSS.supports("selector(:has(*)) and (height: calc(1dvh + 1cqh))");
  }

  var root = document.documentElement;
  root.lang = language();
  root.setAttribute("data-theme", theme());

  /** @type {State} */
  var state = isRecentEnough() ? "loading" : "old";

  // For start.js. This is not a preload, because WebKit would download the file again if that were still in flight.
  var wasm = state === "loading" && document.querySelector('meta[name="trax-page"]');
  if (wasm) Reflect.set(window, "traxWasm", fetch(wasm.getAttribute("content") || ""));

  function show() {
    var text = document.getElementById("notice-text");
    var reload = document.getElementById("notice-reload");
    if (!text || !reload) return;
    var words = WORDS[root.lang] || WORDS.en;
    text.textContent = words[state];
    if (state === "loading") return;
    text.setAttribute("role", "alert");
    document.body.setAttribute("data-broken", "");
    if (state === "old") return;
    reload.textContent = words.reload;
    reload.onclick = function () {
      location.reload();
    };
    reload.hidden = false;
    document.querySelectorAll("dialog").forEach(function (dialog) {
      dialog.close();
    });
  }

  /** @param {unknown} error One of the page's own. */
  function report(error) {
    if (state === "old") return;
    state = error instanceof WebAssembly.RuntimeError ? "crashed" : "failed";
    show();
  }

  /**
   * While the page loads, start.js reports a panic itself.
   * @param {unknown} error
   */
  function isPanic(error) {
    return Boolean(document.body) && document.body.hasAttribute("data-ready") && error instanceof WebAssembly.RuntimeError;
  }

  /**
   * Hosts, extensions and the browsers of chat apps add scripts of their own, whose errors are not the page's.
   * @param {ErrorEvent} event
   */
  function isFailureToStart(event) {
    var source = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
    var isRunning = document.body && document.body.hasAttribute("data-ready");
    return !isRunning && /\/start-(debug-)?[0-9a-f]{16}\.js$/.test(source);
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (isPanic(event.error) || isFailureToStart(event)) report(event.error);
  }

  // Capturing also catches a script that fails to download.
  window.addEventListener("error", onError, true);
  window.addEventListener("unhandledrejection", function (event) {
    if (isPanic(event.reason)) report(event.reason);
  });
  window.addEventListener("trax-failed", function (event) {
    report(/** @type {CustomEvent} */ (event).detail);
  });
  document.addEventListener("readystatechange", show, false);
})();
