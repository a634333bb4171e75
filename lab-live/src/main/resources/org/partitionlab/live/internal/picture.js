// Draws one frame: the controllers, and the replicas under their racks, brokers and disks.
import { chip, find, findAll, keepingFocus, make, words } from "./elements.js";

/** @typedef {{partition: number, marks: string[]}} Chip */
/** @typedef {{path: string, name: string}} Lane */
/** @typedef {{id: number, rack: string, state: string, faulty: boolean, held: number, led: number, lanes: Lane[]}} Column */
/** @typedef {{topic: string, internal: boolean, partitions: number, alarms: string[], notable: number[], cells: Chip[][]}} Row */
/** @typedef {{partition: string, from: number, to: number, leaving: number[], copied: boolean, throttle: string}} Move */
/** @typedef {{partition: string, broker: number, path: string, target: string, throttle: string}} Copy */
/** @typedef {{number: number, health: import("./health.js").Item[], controllers: {id: number, role: string, faulty: boolean}[], columns: Column[], rows: Row[], moves: Move[], copies: Copy[]}} Frame */
/** What the viewer has narrowed the picture to. @typedef {{filter: string, only: Map<string, number[]> | null}} View */

const MOST_UNFOLDED = 24;
/** Of Kafka's own topics, whose 50 partitions would crowd out the viewer's. */
const MOST_INTERNAL = 6;
const MOST_TRAVELLERS = 60;

/** The topics that the viewer has folded or unfolded. @type {Map<string, boolean>} */
const chosen = new Map();

/** It may break only after its comma. @param {number} held @param {number} led */
function load(held, led) {
  return `${held}\u00a0held, ${led}\u00a0led`;
}

/** @param {string} classes @param {number} lanes @param {...(Node | string)} children */
function heading(classes, lanes, ...children) {
  const cell = make("th", classes, ...children);
  cell.setAttribute("colspan", `${lanes}`);
  return cell;
}

/** @param {Column} column */
function look(column) {
  return column.state === "RUNNING" ? "" : " down";
}

/** @param {Column} column */
function brokerHeading(column) {
  const running = column.state === "RUNNING";
  const alarm = running ? (column.faulty ? "network fault" : "") : words.states[column.state];
  const cell = heading(`broker${look(column)}`, column.lanes.length, `broker ${column.id}`);
  if (running) cell.append(make("small", "", load(column.held, column.led)));
  if (alarm) cell.append(make("small", "alarm", alarm));
  return cell;
}

/** @param {Column} column @param {Lane} lane */
function diskHeading(column, { path, name }) {
  const size = make("small", "");
  if (path) size.dataset.disk = `${column.id}:${path}`;
  return make("th", `disk${look(column)}`, name, size);
}

/** @param {Column[]} columns */
function head(columns) {
  const racks = [...new Set(columns.map((column) => column.rack))].map((rack) => {
    const lanes = columns.filter((column) => column.rack === rack).flatMap((column) => column.lanes);
    return heading("rack", lanes.length, rack ? `rack ${rack}` : "no rack");
  });
  const brokers = columns.map(brokerHeading);
  const disks = columns.flatMap((column, at) => {
    if (column.lanes[0].name) return column.lanes.map((lane) => diskHeading(column, lane));
    brokers[at].setAttribute("rowspan", "2");
    return [];
  });
  const rows = [columns.some((column) => column.rack) ? racks : [], brokers, disks];
  return make("thead", "", ...rows.filter((cells) => cells.length).map((cells) => make("tr", "", ...cells)));
}

/** @param {Row} row @param {Chip} replica @param {Column} column */
function replicaChip(row, { partition, marks }, column) {
  const element = chip(`p${partition}`, marks);
  element.dataset.partition = `${row.topic}-${partition}`;
  element.dataset.broker = `${column.id}`;
  if (marks.includes("LEADER")) element.append(make("small", ""));
  return element;
}

/** A folded topic's cell. @param {Row} row @param {Chip[]} chips */
function summary(row, chips) {
  const marked = (/** @type {string} */ mark) => chips.filter(({ marks }) => marks.includes(mark)).length;
  const held = chips.length - marked("GONE") - marked("COPYING");
  if (held === 0) return make("div", "summary", "none");
  const share = make("div", "share");
  share.style.width = `${(100 * held) / Math.max(...row.cells.map((cell) => cell.length))}%`;
  const alarms = Object.entries({ "not in sync!": marked("LAGGING") + marked("CLAIMED"), "offline!!": marked("OFFLINE") })
    .filter(([, number]) => number > 0)
    .map(([trouble, number]) => make("div", "alarm", `${number} ${trouble}`));
  return make("div", "summary", share, load(held, marked("LEADER")), ...alarms);
}

/** Those that a folded topic still draws: as many of its worst as an unfolded one has room for. @param {Row} row */
function worst(row) {
  return row.notable.slice(0, row.internal ? MOST_INTERNAL : MOST_UNFOLDED);
}

/** @param {Row} row @param {boolean} open @param {() => void} redraw */
function topicHeading(row, open, redraw) {
  const fold = make("button", "", `${open ? "▾" : "▸"}\u00a0${row.topic}`);
  fold.id = `fold-${row.topic}`;
  fold.setAttribute("aria-expanded", `${open}`);
  fold.onclick = () => {
    chosen.set(row.topic, !open);
    redraw();
  };
  const total = make("small", "total");
  total.dataset.topic = row.topic;
  const alarms = row.alarms.map((alarm) => make("small", "alarm", `! ${alarm}`));
  const undrawn = open ? 0 : row.notable.length - worst(row).length;
  const more = undrawn > 0 ? [make("small", "", `${worst(row).length} are drawn; unfold it for ${undrawn} more`)] : [];
  const cell = heading("topic", row.cells.length, make("div", "", fold, ...alarms, ...more, total));
  cell.setAttribute("scope", "rowgroup");
  return make("tr", "", cell);
}

/** @param {Row} row @param {Frame} frame @param {View} view @param {() => void} redraw */
function topic(row, frame, view, redraw) {
  const only = view.only?.get(row.topic);
  const open = only !== undefined || (chosen.get(row.topic) ?? (row.partitions <= MOST_UNFOLDED && !row.internal));
  const wanted = only ?? (open ? null : worst(row));
  const drawn = wanted && new Set(wanted);
  const lanes = frame.columns.flatMap((column) => column.lanes.map(() => column));
  const cells = lanes.map((column, at) => {
    const chips = row.cells[at]
      .filter(({ partition }) => drawn?.has(partition) ?? true)
      .map((replica) => replicaChip(row, replica, column));
    return make("td", `cell${look(column)}`, ...(open ? [] : [summary(row, row.cells[at])]), ...chips);
  });
  return make("tbody", "", topicHeading(row, open, redraw), make("tr", "", ...cells));
}

/** A new replica flies in from the leader, which it is copied from. @param {() => void} change */
function withTravel(change) {
  const replicas = () => findAll("#cluster .chip:not(.GONE)");
  const before = new Set(replicas().map(({ dataset }) => `${dataset.partition}>${dataset.broker}`));
  const leaders = new Map(
    findAll("#cluster .LEADER").map((leader) => [leader.dataset.partition, leader.getBoundingClientRect()]),
  );
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const arrived = replicas().filter(({ dataset }) => !before.has(`${dataset.partition}>${dataset.broker}`));
  for (const replica of arrived.slice(0, MOST_TRAVELLERS)) {
    const from = leaders.get(replica.dataset.partition);
    const to = replica.getBoundingClientRect();
    if (from) {
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      replica.animate({ transform: [start, "none"] }, { duration: 900, easing: "ease-in-out" });
    }
  }
}

/** @param {Frame | null} frame */
function drawControllers(frame) {
  const each = (frame?.controllers ?? []).map(({ id, role, faulty }) =>
    make("li", "", chip(`${id} ${role.toLowerCase()}`, [role]), ...(faulty ? [" ", make("small", "alarm", "! network fault")] : [])),
  );
  find("#controllers").hidden = each.length === 0;
  find("#controllers").replaceChildren(make("li", "", make("strong", "", "Controllers")), ...each);
}

/** The legend has only the marks that can be seen, so a plain cluster has a plain one. */
export function drawLegend() {
  const marks = words.marks.filter(([mark]) => document.querySelector(`:is(#cluster, #groups) .${mark}`));
  const entries = marks.map(([mark, meaning]) => make("li", "", chip("p", [mark]), meaning));
  if (marks.some(([mark]) => mark === "LEADER")) entries.push(make("li", "", chip("p (9)", ["LEADER"]), "9 offsets"));
  find("#legend").replaceChildren(...entries);
}

/** A topic's name stays in sight just below the brokers', however high those are. */
const headWatch = new ResizeObserver(([{ target }]) => {
  find("#picture").style.setProperty("--head", `${Math.floor(target.getBoundingClientRect().height) - 1}px`);
});

/** With no frame, it draws nothing. @param {Frame | null} frame @param {View} view @param {() => void} redraw */
export function drawFrame(frame, view, redraw) {
  const table = find("#cluster");
  drawControllers(frame);
  headWatch.disconnect();
  if (frame === null) {
    table.replaceChildren();
  } else {
    const rows = frame.rows.filter((row) => view.only?.has(row.topic) ?? row.topic.includes(view.filter));
    const lanes = frame.columns.flatMap((column) => column.lanes);
    const parts = [make("colgroup", "", ...lanes.map(() => make("col", ""))), head(frame.columns)];
    table.style.setProperty("--lanes", `${lanes.length}`);
    keepingFocus(() => withTravel(() => table.replaceChildren(...parts, ...rows.map((row) => topic(row, frame, view, redraw)))));
    headWatch.observe(parts[1]);
  }
}
