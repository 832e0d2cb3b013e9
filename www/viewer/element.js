// Defines <trax-board>, which shows a game on any site. The build makes one file of it, with the WebAssembly inside,
// because a script may come from another origin where a fetch may not.

// @ts-expect-error wasm-bindgen writes this file during the build.
import start, { Viewer } from "viewer-bindings";
import { View } from "./view.js";

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
/** @type {Record<string, string>} */
const KEYS_WITH_SHIFT = { ArrowUp: "up", ArrowDown: "down" };

/* global PACKED_WASM, STYLES, MESSAGES */
/** @type {[string, string, Record<string, Record<string, string>>]} */
// @ts-expect-error The build defines them: the WebAssembly in gzip and base64, and the messages by language and id.
const [packed, styles, languages] = [PACKED_WASM, STYLES, MESSAGES];
/** Null if this is loaded as a module, as from the npm package. */
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** @type {Promise<unknown> | undefined} */
let started;

async function startWasm() {
  const bytes = Uint8Array.from(atob(packed), (sign) => sign.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return start({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/**
 * The text of a node, in the lines that a blog's editor has made of `<br>` and paragraphs.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (node instanceof Text) return node.data.replaceAll("\u00a0", " ");
  const text = [...node.childNodes].map(textOf).join("");
  return node instanceof Element && node.matches("br, p, div, li, pre") ? `\n${text}\n` : text;
}

class TraxBoard extends HTMLElement {
  static observedAttributes = ["game", "site", "theme", "lang"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {{ command(name: string): void, visit(place: number): void, setDark(isDark: boolean): void, free(): void } | undefined} */
  #viewer;
  #reload = () => this.#load();
  /** A game that is written inside the element may be parsed after the element has been connected. */
  #contentObserver = new MutationObserver(this.#reload);

  #followTheme = () => {
    const theme = this.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && darkScheme.matches);
    this.#root.firstElementChild?.toggleAttribute("data-dark", isDark);
    this.#viewer?.setDark(isDark);
  };

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.addEventListener("keydown", (event) => {
      const command = (event.shiftKey ? KEYS_WITH_SHIFT : KEYS)[event.key];
      if (!command || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#viewer?.command(command);
    });
  }

  connectedCallback() {
    darkScheme.addEventListener("change", this.#followTheme);
    if (this.hasAttribute("data-from-address")) addEventListener("hashchange", this.#reload);
    this.#contentObserver.observe(this, { childList: true, characterData: true, subtree: true });
    this.#load();
  }

  disconnectedCallback() {
    darkScheme.removeEventListener("change", this.#followTheme);
    removeEventListener("hashchange", this.#reload);
    this.#contentObserver.disconnect();
    this.#unload();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "theme") this.#followTheme();
    else if (this.#root.firstChild) this.#load();
  }

  #unload() {
    this.#viewer?.free();
    this.#viewer = undefined;
  }

  #language() {
    const tags = [this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages];
    return tags.map((tag) => tag.split("-")[0].toLowerCase()).find((tag) => Object.hasOwn(languages, tag)) ?? "en";
  }

  /** The address of the full page. Without one, there is no link to it. */
  #site() {
    const link = document.createElement("a");
    link.href = this.getAttribute("site") ?? (script ? new URL("./", script.src).href : "about:blank");
    return link.protocol.startsWith("http") ? link.href.split("#")[0] : undefined;
  }

  async #load() {
    const hasStarted = await (started ??= startWasm()).then(Boolean, () => false);
    if (!this.isConnected) return;
    this.#unload();
    const language = this.#language();
    const view = new View(language, languages[language], this.#site());
    this.#root.replaceChildren(view.element);
    if (hasStarted) this.#open(view);
    else view.showError("viewer-failed");
    this.#followTheme();
  }

  /** @param {View} view */
  #open(view) {
    const given = this.hasAttribute("data-from-address") ? location.hash : this.getAttribute("game");
    try {
      const onChange = (/** @type {string} */ state) => view.showState(JSON.parse(state));
      const viewer = (this.#viewer = new Viewer(view.canvas, given ?? textOf(this), onChange));
      view.showGame(JSON.parse(viewer.contents()), viewer);
    } catch (error) {
      view.showError("viewer-unreadable", typeof error === "string" ? JSON.parse(error) : undefined);
    }
  }
}

if (!customElements.get("trax-board")) customElements.define("trax-board", TraxBoard);
