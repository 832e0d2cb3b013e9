// Touches that last: holding, dragging and pinching.

/**
 * Returns a function that sets which fingers are on the screen; with no points, it lifts them all.
 * @param {import("./visit.js").Visit} visit
 */
export async function useFingers(visit) {
  const session = await visit.page.context().newCDPSession(visit.page);
  let down = 0;
  return async (/** @type {import("./grid.js").Point[]} */ ...points) => {
    const type = points.length === 0 ? "touchEnd" : points.length > down ? "touchStart" : "touchMove";
    down = points.length;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
    await visit.advance();
  };
}
