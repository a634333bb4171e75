// Whatever comes from Kafka goes into the page as text, never as markup.

/** The lab's words for each mark of a chip, as name, meaning and sign, and for each state of a broker. */
export const words = { marks: /** @type {string[][]} */ ([]), states: /** @type {Record<string, string>} */ ({}) };

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} selector */
export function findAll(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}

/** @param {string} tag @param {string} classes @param {...(Node | string)} children */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {string} name @param {string[]} marks */
export function chip(name, marks) {
  const own = words.marks.filter(([mark]) => marks.includes(mark));
  const element = make("span", `chip ${marks.join(" ")}`, name + own.map(([, , sign]) => sign).join(""));
  if (own.length) {
    element.title = own.map(([, meaning]) => meaning).join(", ");
  }
  return element;
}

/** @param {number} number @param {string} thing */
export function count(number, thing) {
  return `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
}

/** An element that is replaced by one with its id hands the focus on. @param {() => void} change */
export function keepingFocus(change) {
  const focused = document.activeElement?.id ?? "";
  change();
  if (focused !== "" && document.activeElement === document.body) {
    (document.getElementById(focused) ?? find("#picture")).focus({ preventScroll: true });
  }
}
