// Draws one frame. Whatever comes from Kafka goes into the page as text, never as markup.

/** @typedef {{partition: number, marks: string[]}} Chip */
/** @typedef {{id: number, rack: string, live: boolean, held: number, led: number}} Column */
/** @typedef {{topic: string, partitions: number, offline: number, cells: Chip[][]}} Row */
/** @typedef {{partition: string, from: number, to: number, leaving: number[], copied: boolean, throttle: string}} Move */
/** @typedef {{number: number, columns: Column[], rows: Row[], moves: Move[]}} Frame */

const MOST_UNFOLDED = 24;
const MOST_TRAVELLERS = 60;

/** The topics that the viewer has folded or unfolded. @type {Map<string, boolean>} */
const chosen = new Map();

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} tag @param {string} classes @param {...(Node | string)} children */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** It may break only after its comma. @param {number} held @param {number} led */
function load(held, led) {
  return `${held}\u00a0held, ${led}\u00a0led`;
}

/** @param {Column[]} columns */
function head(columns) {
  const racks = [...new Set(columns.map((column) => column.rack))].map((rack) => {
    const cell = make("th", "rack", rack ? `rack ${rack}` : "no rack");
    cell.setAttribute("colspan", `${columns.filter((column) => column.rack === rack).length}`);
    return cell;
  });
  const brokers = columns.map(({ id, live, held, led }) =>
    make("th", live ? "broker" : "broker down", `broker\u00a0${id}`, make("small", "", live ? load(held, led) : "DOWN")),
  );
  const rows = columns.some((column) => column.rack) ? [racks, brokers] : [brokers];
  return make("thead", "", ...rows.map((cells) => make("tr", "", make("td", ""), ...cells)));
}

/** @param {Row} row @param {Chip} chip @param {Column} column */
function replica(row, { partition, marks }, column) {
  const element = make("span", `chip ${marks.join(" ")}`, `p${partition}${marks.includes("LAGGING") ? "!" : ""}`);
  element.dataset.partition = `${row.topic}-${partition}`;
  element.dataset.broker = `${column.id}`;
  if (marks.includes("LEADER")) element.append(make("small", ""));
  return element;
}

/** A folded topic's cell. @param {Row} row @param {Chip[]} chips */
function summary(row, chips) {
  const marked = (/** @type {string} */ mark) => chips.filter((chip) => chip.marks.includes(mark)).length;
  const held = chips.length - marked("GONE");
  if (held === 0) return [make("div", "", "none")];
  const share = make("div", "share");
  share.style.width = `${(100 * held) / Math.max(...row.cells.map((cell) => cell.length))}%`;
  const lagging = marked("LAGGING") ? [make("div", "alarm", `${marked("LAGGING")} not in sync!`)] : [];
  return [share, make("div", "", load(held, marked("LEADER"))), ...lagging];
}

/** @param {Row} row @param {Frame} frame @param {() => void} redraw */
function topic(row, frame, redraw) {
  const open = chosen.get(row.topic) ?? (row.partitions <= MOST_UNFOLDED && !row.topic.startsWith("__"));
  const fold = make("button", "", `${open ? "▾" : "▸"}\u00a0${row.topic}`);
  fold.id = `fold-${row.topic}`;
  fold.setAttribute("aria-expanded", `${open}`);
  fold.onclick = () => {
    chosen.set(row.topic, !open);
    redraw();
  };
  const total = make("small", "total");
  total.dataset.topic = row.topic;
  const offline = row.offline ? [make("small", "alarm", `${row.offline} OFFLINE`)] : [];
  const cells = frame.columns.map((column, at) => {
    const content = open ? row.cells[at].map((chip) => replica(row, chip, column)) : summary(row, row.cells[at]);
    return make("td", column.live ? "cell" : "cell down", ...content);
  });
  return make("tr", "", make("th", "topic", fold, total, ...offline), ...cells);
}

function replicas() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#cluster .chip:not(.GONE)"))];
}

/** A new replica flies in from the leader, which it is copied from. @param {() => void} change */
function withTravel(change) {
  const before = new Set(replicas().map(({ dataset }) => `${dataset.partition}>${dataset.broker}`));
  const leaders = new Map(
    replicas()
      .filter((chip) => chip.classList.contains("LEADER"))
      .map((chip) => [chip.dataset.partition, chip.getBoundingClientRect()]),
  );
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const arrived = replicas().filter(({ dataset }) => !before.has(`${dataset.partition}>${dataset.broker}`));
  for (const chip of arrived.slice(0, MOST_TRAVELLERS)) {
    const from = leaders.get(chip.dataset.partition);
    const to = chip.getBoundingClientRect();
    if (from) {
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      chip.animate({ transform: [start, "none"] }, { duration: 900, easing: "ease-in-out" });
    }
  }
}

/** With no frame, it draws nothing. @param {Frame | null} frame @param {string} filter @param {() => void} redraw */
export function drawFrame(frame, filter, redraw) {
  if (frame === null) {
    find("#cluster").replaceChildren();
    return;
  }
  const focused = document.activeElement?.id ?? "";
  const rows = frame.rows.filter((row) => row.topic.includes(filter)).map((row) => topic(row, frame, redraw));
  withTravel(() => {
    find("#cluster").classList.toggle("crowded", frame.columns.length > 6);
    find("#cluster").replaceChildren(head(frame.columns), make("tbody", "", ...rows));
  });
  document.getElementById(focused)?.focus({ preventScroll: true });
}
