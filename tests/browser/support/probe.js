// Watches the page from inside it, through the browser's own functions, so the page needs no test mode.

/**
 * @typedef {{ text: string, x: number, y: number, bold: boolean, colour: string }} Lettering
 * @typedef {object} Probe
 * @property {number} frames How many animation frames the page has asked for.
 * @property {number} paints How many times it has painted the board.
 * @property {Lettering[]} letterings The text on the board, each with its centre.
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
  let waitingFrames = 0;

  /** @type {Probe} */
  const probe = {
    frames: 0,
    paints: 0,
    letterings: [],
    async advance(milliseconds) {
      time += milliseconds;
      await nextFrame();
    },
    async rest() {
      for (let frame = 0; waitingFrames > 0; frame++) {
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
    waitingFrames++;
    return requestFrame((at) => {
      waitingFrames--;
      callback(at);
    });
  };

  const context = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = context;
  context.clearRect = function (...area) {
    probe.paints++;
    probe.letterings = [];
    clearRect.apply(this, area);
  };
  context.fillText = function (text, x, baseline) {
    const size = Number(/([\d.]+)px/.exec(this.font)?.[1]);
    const bold = this.font.includes("bold");
    probe.letterings.push({ text, x, y: baseline - 0.36 * size, bold, colour: String(this.fillStyle) });
    fillText.call(this, text, x, baseline);
  };
}
