// Watches the page from inside it, through the browser's own functions, so the page needs no test mode.

/**
 * @typedef {{ text: string, x: number, y: number, bold: boolean, colour: string }} Lettering
 * @typedef {{ x: number, y: number, width: number }} Face
 * @typedef {object} Probe
 * @property {number} frames How many animation frames the page has asked for.
 * @property {number} paints How many times it has painted the board.
 * @property {Lettering[]} letterings The text on the board, each with its centre.
 * @property {Face[]} faces The faces of the tiles that have been laid, each with its centre.
 * @property {(milliseconds: number) => Promise<void>} advance Moves the clock on, and waits for a frame.
 * @property {() => Promise<void>} rest Moves the clock on until the page asks for no more frames.
 * @typedef {Window & typeof globalThis & { probe: Probe }} Probed
 */

/**
 * Runs in the page, before its own scripts.
 * @param {boolean} realClock
 */
export function installProbe(realClock) {
  const MOST_FRAMES = 1000;
  const requestFrame = window.requestAnimationFrame.bind(window);
  const nextFrame = () => new Promise(requestFrame);
  let time = 0;
  /** @type {Set<number>} */
  const waitingFrames = new Set();

  /** @type {Probe} */
  const probe = {
    frames: 0,
    paints: 0,
    letterings: [],
    faces: [],
    async advance(milliseconds) {
      time += milliseconds;
      await nextFrame();
    },
    async rest() {
      for (let frame = 0; waitingFrames.size > 0; frame++) {
        if (frame === MOST_FRAMES) throw new Error("the page never comes to rest");
        await probe.advance(5000);
      }
    },
  };
  Object.assign(window, { probe });

  // Firefox would not log this as an error.
  document.addEventListener("securitypolicyviolation", ({ blockedURI }) => console.error(`refused: ${blockedURI}`));

  if (!realClock) performance.now = () => time;
  window.requestAnimationFrame = (callback) => {
    probe.frames++;
    const id = requestFrame((at) => {
      waitingFrames.delete(id);
      callback(at);
    });
    waitingFrames.add(id);
    return id;
  };
  const cancelFrame = window.cancelAnimationFrame.bind(window);
  window.cancelAnimationFrame = (id) => {
    waitingFrames.delete(id);
    cancelFrame(id);
  };

  const context = CanvasRenderingContext2D.prototype;
  const { beginPath, clearRect, drawImage, fill, fillText, roundRect } = context;
  /** @type {(Face & { isSquare: boolean }) | undefined} The rounded rectangle in the present path. */
  let outline;
  /** @type {Face[] | undefined} The latest run of squares in this painting, until its first tracks are drawn. */
  let squares;
  // The page paints only what has changed, so text elsewhere stays.
  context.clearRect = function (left, top, width, height) {
    clearRect.call(this, left, top, width, height);
    if (!this.canvas.isConnected) return;
    probe.paints++;
    const isWhole = width >= this.canvas.width && height >= this.canvas.height;
    const isWithin = (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ length) =>
      at * devicePixelRatio >= start && at * devicePixelRatio <= start + length;
    const stays = (/** @type {Lettering | Face} */ { x, y }) =>
      !isWhole && !(isWithin(x, left, width) && isWithin(y, top, height));
    probe.letterings = probe.letterings.filter(stays);
    probe.faces = probe.faces.filter(stays);
    squares = [];
  };
  // Laid tiles are painted as oblong bases, then square faces, then pictures of their tracks. A preview comes later.
  context.roundRect = function (left, top, width, height, radii) {
    roundRect.call(this, left, top, width, height, radii);
    outline = { x: left + width / 2, y: top + height / 2, width, isSquare: Math.abs(width - height) < 0.02 * width };
  };
  context.fill = function (/** @type {any[]} */ ...given) {
    Reflect.apply(fill, this, given);
    if (this.canvas.isConnected && squares && outline) squares = outline.isSquare ? [...squares, outline] : [];
  };
  context.beginPath = function () {
    beginPath.call(this);
    outline = undefined;
  };
  context.drawImage = function (/** @type {any[]} */ ...given) {
    Reflect.apply(drawImage, this, given);
    if (!this.canvas.isConnected || !squares) return;
    const painted = squares;
    probe.faces = [...probe.faces.filter((old) => !painted.some(({ x, y }) => x === old.x && y === old.y)), ...painted];
    squares = undefined;
  };
  context.fillText = function (text, x, baseline) {
    fillText.call(this, text, x, baseline);
    if (!this.canvas.isConnected) return;
    const { font, fillStyle } = this;
    const y = baseline - 0.36 * Number(/([\d.]+)px/.exec(font)?.[1]);
    probe.letterings = probe.letterings.filter((other) => other.x !== x || other.y !== y);
    probe.letterings.push({ text, x, y, bold: font.includes("bold"), colour: String(fillStyle) });
  };
}
