// Draws one frame. Whatever comes from Kafka goes into the page as text, never as markup.

/** @typedef {{partition: number, marks: string[]}} Chip */
/** @typedef {{id: number, rack: string, live: boolean, held: number, led: number}} Column */
/** @typedef {{topic: string, partitions: number, offline: number, cells: Chip[][]}} Row */
/** @typedef {{partition: string, from: number, to: number, leaving: number[], copied: boolean, throttle: string}} Move */
/** @typedef {{number: number, columns: Column[], rows: Row[], moves: Move[]}} Frame */
/** @typedef {{name: string, coordinator: number, lag: number, members: {client: string, partitions: string[]}[]}} Group */
/** @typedef {{records: Record<string, number>, progress: Record<string, number>, groups: Group[]}} Figures */

const MOST_UNFOLDED = 24;
const MOST_LISTED_MOVES = 20;
const MOST_TRAVELLERS = 60;
const short = new Intl.NumberFormat("en", { notation: "compact" });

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

/** @param {number} number @param {string} thing */
function count(number, thing) {
  return `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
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

/** @param {Frame} frame @param {string} filter @param {() => void} redraw */
export function drawFrame(frame, filter, redraw) {
  const focused = document.activeElement?.id ?? "";
  const rows = frame.rows.filter((row) => row.topic.includes(filter)).map((row) => topic(row, frame, redraw));
  withTravel(() => {
    find("#cluster").classList.toggle("crowded", frame.columns.length > 6);
    find("#cluster").replaceChildren(head(frame.columns), make("tbody", "", ...rows));
  });
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Move} move @param {number | undefined} percent */
function moveLine({ partition, from, to, leaving, copied, throttle }, percent) {
  const source = from < 0 ? "no leader" : `broker ${from}`;
  const line = make("li", "", make("strong", "", partition), ` ${source} → broker ${to}`);
  const done = copied ? 100 : percent;
  if (done !== undefined) {
    const bar = make("progress", "");
    bar.setAttribute("value", `${done / 100}`);
    line.append(bar, `${done}%`);
  }
  line.append(`, ${throttle}`, leaving.length ? `; it then leaves ${leaving.join(", ")}` : "");
  return line;
}

/** @param {Group} group */
function groupLine({ name, coordinator, lag, members }) {
  const facts = ` ${count(members.length, "member")}, coordinator ${coordinator}, lag ${lag.toLocaleString("en")}`;
  const each = members.map(({ client, partitions }) => make("li", "", `${client}: ${partitions.join(", ") || "idle"}`));
  return make("li", "", make("strong", "", name), facts, make("ul", "", ...each));
}

/** @param {string} section @param {HTMLElement[]} lines */
function fill(section, lines) {
  find(section).hidden = lines.length === 0;
  find(`${section} ul`).replaceChildren(...lines);
}

/** The figures are known only for the present, so the past gets none. @param {Frame} frame @param {Figures} figures */
export function drawFigures(frame, { records, progress, groups }) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [partition, number] of Object.entries(records)) {
    const name = partition.slice(0, partition.lastIndexOf("-"));
    totals.set(name, (totals.get(name) ?? 0) + number);
  }
  const sizes = new Map(frame.rows.map((row) => [row.topic, row.partitions]));
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#cluster .total"))) {
    const name = label.dataset.topic ?? "";
    const total = totals.get(name);
    label.textContent = total === undefined ? count(sizes.get(name) ?? 0, "partition") : count(total, "record");
  }
  for (const label of document.querySelectorAll("#cluster .LEADER small")) {
    const number = records[label.parentElement?.dataset.partition ?? ""];
    label.textContent = number === undefined ? "" : `(${short.format(number)})`;
  }
  const moves = frame.moves
    .slice(0, MOST_LISTED_MOVES)
    .map((move) => moveLine(move, progress[`${move.partition}>${move.to}`]));
  const more = frame.moves.length - moves.length;
  fill("#moves", more ? [...moves, make("li", "", `and ${more} more`)] : moves);
  fill("#groups", groups.map(groupLine));
}
