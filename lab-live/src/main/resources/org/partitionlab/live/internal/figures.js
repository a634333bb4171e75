// Writes the present's figures into the picture. One that the lab does not know is absent or null, and reads "unknown".
import { find, make } from "./picture.js";

/** @typedef {import("./picture.js").Frame} Frame */
/** @typedef {{known: number, unknown: string[]}} Lag */
/** @typedef {{client: string, partitions: string[]}} Member */
/** @typedef {{name: string, coordinator: number | null, lag: Lag | null, members: Member[] | null}} Group */
/** @typedef {Record<string, number | undefined>} Numbers */
/** @typedef {{spans: Numbers, progress: Numbers, groups: Group[], moreGroups: number | null}} Figures */

const MOST_LISTED_MOVES = 20;
const MOST_NAMED = 3;
const short = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number} number @param {string} thing */
function count(number, thing) {
  return `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
}

/** @param {import("./picture.js").Row} row @param {Numbers} spans */
function total({ topic, partitions }, spans) {
  const known = Array.from({ length: partitions }, (_, number) => spans[`${topic}-${number}`] ?? []).flat();
  const sum = known.reduce((before, span) => before + span, 0);
  if (known.length === partitions) return count(sum, "offset");
  const unknown = `unknown for ${count(partitions - known.length, "partition")}`;
  return sum === 0 ? `offsets ${unknown}` : `at least ${count(sum, "offset")}; ${unknown}`;
}

/** @param {import("./picture.js").Move} move @param {Figures | null} figures */
function moveLine({ partition, from, to, leaving, copied, throttle }, figures) {
  const source = from < 0 ? "no leader" : `broker ${from}`;
  const line = make("li", "", make("strong", "", partition), ` ${source} → broker ${to}`);
  const done = copied ? 100 : figures?.progress[`${partition}>${to}`];
  if (done !== undefined) {
    const bar = make("progress", "");
    bar.setAttribute("value", `${done / 100}`);
    line.append(bar, `${done}%`);
  } else if (figures) {
    line.append(", progress unknown");
  }
  line.append(`, ${throttle}`, leaving.length ? `; it then leaves ${leaving.join(", ")}` : "");
  return line;
}

/** @param {Lag | null} lag */
function lagText(lag) {
  if (lag === null) return "lag unknown";
  const known = lag.known.toLocaleString("en");
  if (lag.unknown.length === 0) return `lag ${known}`;
  const where = lag.unknown.length > MOST_NAMED ? count(lag.unknown.length, "partition") : lag.unknown.join(", ");
  return `lag unknown for ${where}${lag.known ? `; at least ${known} in all` : ""}`;
}

/** @param {Group} group */
function groupLine({ name, coordinator, lag, members }) {
  const size = members ? count(members.length, "member") : "members unknown";
  const facts = ` ${size}, coordinator ${coordinator ?? "unknown"}, ${lagText(lag)}`;
  const each = (members ?? []).map(({ client, partitions }) =>
    make("li", "", `${client}: ${partitions.join(", ") || "idle"}`),
  );
  return make("li", "", make("strong", "", name), facts, make("ul", "", ...each));
}

/** @param {string} section @param {HTMLElement[]} lines @param {number | null} more null if that is unknown */
function fill(section, lines, more) {
  const rest = more === null ? "The list may be incomplete: a coordinator has not answered." : `and ${more} more`;
  const all = more === 0 ? lines : [...lines, make("li", "", rest)];
  find(section).hidden = all.length === 0;
  find(`${section} ul`).replaceChildren(...all);
}

/** The figures are known only for the present, so the past gets none. @param {Frame | null} frame @param {Figures | null} figures */
export function drawFigures(frame, figures) {
  const rows = new Map(frame?.rows.map((row) => [row.topic, row]));
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#cluster .total"))) {
    const row = rows.get(label.dataset.topic ?? "");
    if (row) label.textContent = figures ? total(row, figures.spans) : count(row.partitions, "partition");
  }
  for (const label of document.querySelectorAll("#cluster .LEADER small")) {
    const span = figures?.spans[label.parentElement?.dataset.partition ?? ""];
    label.textContent = figures ? `(${span === undefined ? "?" : short.format(span)})` : "";
  }
  const moves = frame?.moves ?? [];
  const listed = moves.slice(0, MOST_LISTED_MOVES).map((move) => moveLine(move, figures));
  fill("#moves", listed, moves.length - listed.length);
  fill("#groups", figures?.groups.map(groupLine) ?? [], figures ? figures.moreGroups : 0);
}
