// Starts the WebAssembly, and then does what can wait until the board is there.

// @ts-expect-error wasm-bindgen writes this file during the build.
import startPage from "./page.js";

await startPage();
followTheme();
keepForOffline();

/** Gives the browser's bars the page's colour, even when the theme is not the system's. */
function followTheme() {
  const follow = () => {
    const colour = getComputedStyle(document.body).backgroundColor;
    for (const tag of document.querySelectorAll("meta[name=theme-color]")) tag.setAttribute("content", colour);
  };
  new MutationObserver(follow).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  follow();
}

async function keepForOffline() {
  // Under `trunk serve` the page lists no files.
  if (!document.querySelector("meta[name=trax-files]")) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Without HTTPS, or with site data blocked, the game still plays.
    console.warn("Trax will not work offline:", error);
  }
}
