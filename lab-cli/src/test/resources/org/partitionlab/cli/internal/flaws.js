// Lists what a reader would stumble over in the page as it is drawn: small, cut-off and overlapping text.

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** The text of a diagram can be measured only once it is part of the page. Returns what undoes that. */
function inlineDiagrams() {
  const images = [...document.images].filter(({ src }) => src.startsWith("data:image/svg+xml;base64,"));
  const pairs = images.map((image) => {
    const bytes = Uint8Array.from(atob(image.src.split(",")[1]), (letter) => letter.charCodeAt(0));
    const svg = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml").documentElement;
    const { width, height } = image.getBoundingClientRect();
    svg.setAttribute("style", `display: block; width: ${width}px; height: ${height}px`);
    return [image, svg];
  });
  for (const [image, svg] of pairs) image.replaceWith(svg);
  return () => {
    for (const [image, svg] of pairs) svg.replaceWith(image);
  };
}

/** @param {Box} inner @param {Box} outer */
function sticksOut(inner, outer) {
  return inner.left < outer.left - 1 || inner.right > outer.right + 1;
}

/**
 * What can be seen of a line without scrolling; null if no scrolling would show it whole.
 * @param {Element} element @param {Box} line @returns {Box | null}
 */
function inSight(element, { left, right, top, bottom }) {
  let box = { left, right, top, bottom };
  let scrolls = false;
  for (let /** @type {Element | null} */ around = element; around; around = around.parentElement) {
    const edge = around.getBoundingClientRect();
    const { overflowX } = getComputedStyle(around);
    if (overflowX === "auto") {
      scrolls = true;
      box = {
        left: Math.max(box.left, edge.left),
        right: Math.min(box.right, edge.right),
        top: Math.max(box.top, edge.top),
        bottom: Math.min(box.bottom, edge.bottom),
      };
    } else if (!scrolls && (overflowX !== "visible" || around.matches("td, th, button, li, pre, .chip, body"))) {
      const clipped = overflowX !== "visible" && (top < edge.top - 2 || bottom > edge.bottom + 2);
      if (sticksOut(box, edge) || clipped) return null;
    }
  }
  return box;
}

/** @param {Element} element */
function fontSize(element) {
  const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
  return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
}

/** Each line's box has some room above and below its letters. @param {Box} one @param {Box} other */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 3;
}

export function flaws() {
  const undo = inlineDiagrams();
  const found = [];
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push("The page scrolls sideways.");
  /** @type {(Box & {text: string})[]} */
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [element, text] = [walker.currentNode.parentElement, walker.currentNode.textContent?.trim().slice(0, 50)];
    if (!element || !text || element.matches("script, title") || !element.checkVisibility()) continue;
    if (fontSize(element) < 10.995) found.push(`"${text}" has ${fontSize(element).toFixed(1)} px.`);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const squeezed = (element.closest("td")?.clientWidth ?? Infinity) < 7 * fontSize(element);
    if ((element.closest("th") || squeezed) && range.getClientRects().length > text.split(/[ -]/).length) {
      found.push(`"${text}" is broken in the middle of a word.`);
    }
    // Spaces at the end of a wrapped line hang over its edge.
    const end = getComputedStyle(element).whiteSpace === "pre-wrap" ? element.getBoundingClientRect().right : Infinity;
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const box = inSight(element, { left, right: Math.min(right, end), top, bottom });
      if (box === null) found.push(`"${text}" is cut off, or sticks out of its box.`);
      else lines.push({ ...box, text });
    }
  }
  lines.sort((one, other) => one.top - other.top);
  lines.forEach((line, at) => {
    for (let next = at + 1; next < lines.length && lines[next].top < line.bottom; next++) {
      if (overlap(line, lines[next])) found.push(`"${line.text}" overlaps "${lines[next].text}".`);
    }
  });
  undo();
  return { lines: lines.length, found: [...new Set(found)] };
}
