// One visitor's page: what it says, and its clock.

import { readFile } from "node:fs/promises";

import { newPage } from "./browser.js";

/** Firefox logs this, with the code of NS_BINDING_ABORTED, if a page is left while its font is arriving. */
const FONT_ABORTED = /^downloadable font: download failed .* status=2152398850 /;

/** @typedef {import("./probe.js").Probed} Probed */

export class Visit {
  /** @type {string[]} */
  #errors = [];
  /** @type {RegExp | undefined} Errors that the test provokes, and that the browser may log at any time. */
  expectedErrors;

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.canvas = page.locator("canvas#board");
    this.moveBox = page.locator('input[name="move"]');
    page.on("pageerror", (error) => this.#errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error" && !FONT_ABORTED.test(message.text())) this.#errors.push(message.text());
    });
    page.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      const isElsewhere = protocol.startsWith("http") && origin !== new URL(this.url).origin;
      if (isElsewhere) this.#errors.push(`a request to another origin: ${request.url()}`);
    });
  }

  async arrive() {
    await this.page.goto(this.url);
    await this.page.locator("body[data-ready]").waitFor({ state: "attached" });
    await this.rest();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("body[data-ready]").waitFor({ state: "attached" });
    await this.rest();
  }

  /** The same visitor in a new tab. */
  async newTab() {
    const tab = new Visit(await newPage(this.page.context()), this.url);
    tab.page.on("pageerror", (error) => this.#errors.push(String(error)));
    await tab.arrive();
    return tab;
  }

  /** @param {string | Buffer} contents */
  async openFile(contents) {
    const file = { name: "games.trx", mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.locator('input[type="file"]').setInputFiles(file);
  }

  /**
   * Clicks a button that saves a file.
   * @param {string} name
   */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /**
   * Waits until the board shows the position after these moves.
   * @param {string} moves
   */
  shows(moves) {
    return this.page.locator(`canvas[data-moves=${JSON.stringify(moves)}]`).waitFor();
  }

  close() {
    return this.page.context().close();
  }

  /** The errors that the page has thrown or logged since the last call. */
  takeErrors() {
    return this.#errors.splice(0).filter((error) => !this.expectedErrors?.test(error));
  }

  /**
   * Puts a game in the move box and enters it, even where the box is hidden.
   * @param {string} moves
   */
  async load(moves) {
    await this.moveBox.evaluate((/** @type {HTMLInputElement} */ box, moves) => {
      box.value = moves;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.form?.requestSubmit();
      /** @type {HTMLElement} */ (document.activeElement).blur();
    }, moves);
    if (await this.moveBox.inputValue()) throw new Error(`${moves} was refused: ${await this.status()}`);
    await this.rest();
  }

  /**
   * Starts a game from the dialog.
   * @param {string[]} choices The words on the choices to make.
   */
  async newGame(...choices) {
    await this.openNewGame();
    for (const words of choices) {
      const choice = this.page.locator("dialog").getByText(words, { exact: true });
      if (await choice.isHidden()) await this.unfold("More choices");
      await choice.click();
    }
    await this.button("Start").click();
    await this.rest();
  }

  /**
   * Shows what the open dialog keeps folded away.
   * @param {string} summary
   */
  unfold(summary) {
    return this.page.locator("dialog details:not([open]) > summary").getByText(summary, { exact: true }).click();
  }

  /** Opens Share, with its files and pictures in sight. */
  async openExport() {
    await this.button("Share").click();
    await this.unfold("Export");
  }

  /**
   * Opens one of the tools under More in Games.
   * @param {string} title
   */
  async openTool(title) {
    await this.goTo("Games");
    await this.page.locator("#library").getByRole("button", { name: "More", exact: true }).click();
    await this.page.locator("dialog").getByRole("button", { name: title }).click();
  }

  /** The first screen has a link in place of the button. */
  openNewGame() {
    return this.page.locator(".start .link").or(this.button("New")).click();
  }

  /**
   * Opens Learn, Puzzles or Games. A phone has to leave its game for that.
   * @param {string} place
   */
  async goTo(place) {
    const tabs = this.page.locator("nav:visible");
    if ((await tabs.count()) === 0) await this.button("Home").click();
    await tabs.last().getByRole("button", { name: place, exact: true }).click();
  }

  /**
   * Flips a switch in the settings, and closes them.
   * @param {string} name
   */
  async flip(name) {
    await this.button("Settings").click();
    await this.page.getByRole("switch", { name }).click();
    await this.button("Close").click();
    await this.rest();
  }

  /** Asks for the move box, the coordinates and the list of moves. */
  showNotation() {
    return this.flip("Show notation, and let me type moves");
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * A wide button, whose name goes on with a note.
   * @param {string} title
   */
  way(title) {
    return this.page.getByRole("button", { name: title }).and(this.page.locator(".way"));
  }

  async moves() {
    return (await this.canvas.getAttribute("data-moves")) ?? "";
  }

  /** The words on the two chips, in the order of play. */
  async players() {
    const chips = await this.page.locator(".player").evaluateAll((/** @type {HTMLElement[]} */ chips) =>
      chips.map((chip) => {
        const box = chip.querySelector("input");
        return `${box ? box.value || box.placeholder : ""} ${chip.innerText}`;
      }),
    );
    return chips.map((chip) => chip.trim().replace(/\s+/g, " "));
  }

  async status() {
    return (await this.page.locator('[role="status"]').textContent()) ?? "";
  }

  /**
   * Moves the page's clock on, and lets it paint that instant.
   * @param {number} milliseconds
   */
  advance(milliseconds = 0) {
    return this.page.evaluate((time) => /** @type {Probed} */ (window).probe.advance(time), milliseconds);
  }

  /** Lets every animation end. */
  rest() {
    return this.page.evaluate(() => /** @type {Probed} */ (window).probe.rest());
  }

  /** What the page has drawn so far. */
  drawing() {
    return this.page.evaluate(() => {
      const { frames, paints, letterings, faces } = /** @type {Probed} */ (window).probe;
      return { frames, paints, letterings, faces };
    });
  }
}
