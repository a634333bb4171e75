// Writes the present's figures into the picture. One that the lab does not know is absent or null, and reads "unknown".
import { count, find, findAll, make } from "./elements.js";
import { groupLines } from "./groups.js";

/** @typedef {import("./picture.js").Frame} Frame */
/** @typedef {Record<string, number | undefined>} Numbers */
/** @typedef {{spans: Numbers, progress: Numbers, disks: Record<string, string | undefined>, groups: import("./groups.js").Group[], moreGroups: number | null}} Figures */

const MOST_LISTED_MOVES = 20;
const short = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {import("./picture.js").Row} row @param {Numbers} spans */
function total({ topic, partitions }, spans) {
  const known = Array.from({ length: partitions }, (_, number) => spans[`${topic}-${number}`] ?? []).flat();
  const sum = known.reduce((before, span) => before + span, 0);
  if (known.length === partitions) return count(sum, "offset");
  const unknown = `unknown for ${count(partitions - known.length, "partition")}`;
  return sum === 0 ? `offsets ${unknown}` : `at least ${count(sum, "offset")}; ${unknown}`;
}

/** @param {string} partition @param {number | undefined} percent */
function progress(partition, percent) {
  if (percent === undefined) return [", progress unknown"];
  const bar = make("progress", "");
  bar.setAttribute("value", `${percent / 100}`);
  bar.setAttribute("aria-label", `Progress of ${partition}`);
  return [bar, `${percent}%`];
}

/** @param {import("./picture.js").Move} move @param {Figures | null} figures */
function moveLine({ partition, from, to, leaving, copied, throttle }, figures) {
  const source = from < 0 ? "no leader" : `broker ${from}`;
  const line = make("li", "", make("strong", "", partition), ` is copied from ${source} to broker ${to}`);
  if (copied || figures) line.append(...progress(partition, copied ? 100 : figures?.progress[`${partition}>${to}`]));
  line.append(`, ${throttle}`, leaving.length ? `; it then leaves broker ${leaving.join(" and ")}` : "");
  return line;
}

/** @param {import("./picture.js").Copy} copy @param {Figures | null} figures */
function copyLine({ partition, broker, path, target, throttle }, figures) {
  const done = figures ? progress(partition, figures.progress[`${partition}>${broker}:${path}`]) : [];
  return make("li", "", make("strong", "", partition), ` is copied to ${target}`, ...done, `, ${throttle}`);
}

/** @param {string} section @param {HTMLElement[]} lines @param {number | null} more null if that is unknown */
function fill(section, lines, more) {
  const rest = more === null ? "The list may be incomplete: a coordinator has not answered." : `and ${more} more`;
  const all = more === 0 ? lines : [...lines, make("li", "", rest)];
  find(section).hidden = all.length === 0;
  find(`${section} > ul`).replaceChildren(...all);
}

/** The figures are known only for the present, so the past gets none. @param {Frame | null} frame @param {Figures | null} figures */
export function drawFigures(frame, figures) {
  const rows = new Map(frame?.rows.map((row) => [row.topic, row]));
  for (const label of findAll("#cluster .total")) {
    const row = rows.get(label.dataset.topic ?? "");
    if (row) label.textContent = figures ? total(row, figures.spans) : count(row.partitions, "partition");
  }
  for (const label of findAll("#cluster .LEADER small")) {
    const span = figures?.spans[label.parentElement?.dataset.partition ?? ""];
    label.textContent = figures ? ` (${span === undefined ? "?" : short.format(span)})` : "";
  }
  for (const label of findAll("#cluster [data-disk]")) {
    label.textContent = figures ? (figures.disks[label.dataset.disk ?? ""] ?? "size unknown") : "\u00a0";
  }
  const [moves, copies] = [frame?.moves ?? [], frame?.copies ?? []];
  const listed = [
    ...moves.slice(0, MOST_LISTED_MOVES).map((move) => moveLine(move, figures)),
    ...copies.slice(0, MOST_LISTED_MOVES).map((copy) => copyLine(copy, figures)),
  ];
  fill("#moves", listed, moves.length + copies.length - listed.length);
  fill("#groups", groupLines(figures?.groups ?? []), figures ? figures.moreGroups : 0);
  find("#details").hidden = find("#moves").hidden && find("#groups").hidden;
}
