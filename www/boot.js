// Runs before the WebAssembly, and speaks for it when it cannot: the page is never blank.
// A browser that is too old must get as far as saying so, so this keeps to ES5 and to the DOM of its time.
(function () {
  "use strict";

  /** @typedef {"loading" | "failed" | "old" | "crashed"} State */

  /** @type {Record<string, Record<State | "reload", string>>} */
  var WORDS = {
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
      var settings = JSON.parse(localStorage.getItem("trax.settings") || "{}");
      return settings.version === 1 ? String(settings[name]) : "";
    } catch (blocked) {
      return "";
    }
  }

  function language() {
    var asked = /[?&]lang=([^&]*)/.exec(location.search);
    var tags = [asked ? asked[1] : "", stored("language")].concat(navigator.languages || navigator.language || []);
    for (var index = 0; index < tags.length; index++) {
      var tag = tags[index].slice(0, 2).toLowerCase();
      if (tag in WORDS) return tag;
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

  /** @param {unknown} error */
  function report(error) {
    if (state === "old") return;
    var isPanic = error instanceof WebAssembly.RuntimeError;
    var isRunning = document.body && document.body.hasAttribute("data-ready");
    // Once the page runs, any other error is most likely a browser extension's.
    if (isRunning && !isPanic) return;
    state = isPanic ? "crashed" : "failed";
    show();
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (!(event.target instanceof HTMLLinkElement)) report(event.error);
  }

  // Capturing also hears a script that fails to download.
  window.addEventListener("error", onError, true);
  window.addEventListener("unhandledrejection", function (event) {
    report(event.reason);
  });
  document.addEventListener("readystatechange", show, false);
})();
