// What a designer would object to in the page as it lies.

/** Runs in the page. Lists whatever is cut off, overlaps, cannot be reached or is too small to press. */
export function layoutFaults() {
  const SLACK = 1.5;
  /** Fields, the row of turning points, and words that a player has typed. */
  const MAY_BE_CUT = "input, textarea, select, .points, li:not(.fault) > .game .title, .pairing, .seat .name, .opponents .title, input.name + *";
  const faults = new Set();
  const report = (element, fault) =>
    faults.add(`${element.localName}.${element.className} “${element.textContent.slice(0, 20)}” ${fault}`);
  const box = (element) => element.getBoundingClientRect();
  const root = document.querySelector("dialog") ?? document.body;
  const isClipped = (element) => box(element.closest(".move-box") ?? element).width <= 1;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isClipped(element);
  const shown = [root, ...root.querySelectorAll(":not(svg, svg *, option)")].filter(isShown);
  const inFlow = (element) =>
    shown.includes(element) && /static|relative/.test(getComputedStyle(element).position);

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) report(document.body, "scrolls sideways");

  for (const element of shown.filter((it) => !it.matches(MAY_BE_CUT))) {
    const { display, overflowY } = getComputedStyle(element);
    if (display === "inline" || element.matches(".crosstable, .graph, .column, .disc, .advice .title")) continue;
    if (element.scrollWidth > element.clientWidth + SLACK) report(element, "is too narrow for its contents");
    // Letters reach a little past a tight line.
    const overhang = element.scrollHeight - element.clientHeight - parseFloat(getComputedStyle(element).fontSize) / 6;
    if (overflowY !== "auto" && overhang > SLACK) report(element, "is too low for its contents");
    // A name's field fills its chip, and the note lies over the field's empty half.
    if (element.matches(".who")) continue;
    const children = [...element.children].filter((it) => inFlow(it) && getComputedStyle(it).display !== "inline");
    children.forEach((child, index) => {
      if (children.slice(0, index).some((other) => overlap(box(child), box(other)))) report(child, "overlaps");
    });
  }

  for (const clock of shown.filter((it) => it.matches(":is(.seat, .player) .clock"))) {
    const disc = box(clock.closest(".seat, .player").querySelector(".disc"));
    if (box(clock).top >= disc.bottom || box(clock).left < disc.right) report(clock, "has left its player’s row");
  }

  const scrolled = [document.documentElement, ...shown].map((it) => [it, it.scrollLeft, it.scrollTop]);
  for (const control of shown.filter((it) => it.matches("button, input, select, textarea, summary, canvas"))) {
    const target = control.closest(".choices label") ?? control;
    target.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = box(target);
    const isHit = (down) => target.contains(document.elementFromPoint(x + width / 2, y + height * down));
    if (!(target.matches(".card") ? [0.15, 0.5, 0.85] : [0.5]).every(isHit)) report(target, "is out of reach");
    // Five moves of a line share a row, and the list of moves takes the room that is left.
    const least = target.matches(".line .step, .move") ? 24 : 44;
    if (Math.min(width, height) < least - 0.5) report(target, `is only ${Math.round(width)}×${Math.round(height)}`);
  }
  for (const [element, left, top] of scrolled) element.scrollTo(left, top);
  return [...faults];

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return across > SLACK && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  }
}

/**
 * Runs in the page. The names of the controls that are in sight and available, apart from the rows of a list, such as
 * the two players or the notices. A group of choices is one control.
 */
export function controlsInSight() {
  const ROWS = ".games *, .moves *, .player *, .notice *, .lesson, .topic, .card";
  const root = document.querySelector("dialog") ?? document.body;
  const controls = [...root.querySelectorAll("button, input, select, textarea, summary")].filter(
    (it) => it.checkVisibility({ visibilityProperty: true }) && !it.matches(`${ROWS}, [aria-disabled]`),
  );
  const distinct = new Set(controls.map((it) => it.closest(".choices") ?? it));
  return [...distinct].map((it) => it.ariaLabel ?? it.textContent);
}

/** The fault of a screen that has too many controls for a child who has not asked for more. */
export async function crowding(visit, { isAskedFor }) {
  const MOST_CONTROLS = 12;
  const names = isAskedFor ? [] : await visit.page.evaluate(controlsInSight);
  return names.length > MOST_CONTROLS ? [`has ${names.length} controls: ${names.join(" | ")}`] : [];
}

/** Gives the window a size, and the browser's setting for the size of text a percentage. Chromium only. */
export async function resize(visit, width, height, textSize = 100) {
  visit.devtools ??= await visit.page.context().newCDPSession(visit.page);
  await visit.devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * textSize) / 100 } });
  await visit.page.setViewportSize({ width, height });
  await visit.advance();
  await visit.rest();
}
