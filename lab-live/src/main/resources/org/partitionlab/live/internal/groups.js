// Draws the consumer groups. A partition that has just changed hands is marked, so that a rebalance can be watched.
import { chip, count, make } from "./elements.js";

/** @typedef {{known: number, unknown: string[]}} Lag */
/** @typedef {{id: string, client: string, partitions: string[]}} Member */
/** @typedef {{name: string, coordinator: number | null, rebalancing: boolean, lag: Lag | null, members: Member[] | null, unread: string[]}} Group */

const MOST_NAMED = 3;
const MOST_CHIPS = 12;
const MARKED_MS = 5000;

/** By group and member: when each partition came or went. @type {Map<string, Map<string, Map<string, {held: boolean, since: number}>>>} */
let known = new Map();

/** @param {Lag | null} lag */
function lagText(lag) {
  if (lag === null) return "lag unknown";
  const sum = lag.known.toLocaleString("en");
  if (lag.unknown.length === 0) return `lag ${sum}`;
  const where = lag.unknown.length > MOST_NAMED ? count(lag.unknown.length, "partition") : lag.unknown.join(", ");
  return `lag unknown for ${where}${lag.known ? `; at least ${sum} in all` : ""}`;
}

/** In a group that is seen for the first time, nothing is new. @param {string} group @param {Member} member */
function changes(group, { id, partitions }) {
  const now = performance.now();
  const before = known.get(group)?.get(id) ?? new Map();
  const after = new Map();
  for (const name of partitions) {
    after.set(name, before.get(name)?.held ? before.get(name) : { held: true, since: known.has(group) ? now : -Infinity });
  }
  for (const [name, { held, since }] of before) {
    if (!after.has(name) && (held || now - since < MARKED_MS)) after.set(name, { held: false, since: held ? now : since });
  }
  return after;
}

/** @param {string} classes @param {string} heading @param {HTMLElement[]} chips */
function box(classes, heading, chips) {
  const more = chips.length > MOST_CHIPS ? ` and ${chips.length - MOST_CHIPS} more` : "";
  return make("li", "", make("div", classes, heading), ...chips.slice(0, MOST_CHIPS), more);
}

/** @param {Member} member @param {Map<string, {held: boolean, since: number}>} partitions */
function memberBox(member, partitions) {
  const chips = [...partitions].map(([name, { held, since }]) =>
    chip(name, held ? (performance.now() - since < MARKED_MS ? ["ARRIVED"] : []) : ["GONE"]),
  );
  const load = member.partitions.length ? count(member.partitions.length, "partition") : "idle";
  return box("", `${member.client}: ${load}`, chips);
}

/** @param {Group} one @param {Group} other */
function busyFirst(one, other) {
  return Number(!one.members?.length) - Number(!other.members?.length) || one.name.localeCompare(other.name, "en", { numeric: true });
}

/** @param {Group[]} groups */
export function groupLines(groups) {
  /** @type {typeof known} */
  const next = new Map();
  const lines = [...groups].sort(busyFirst).map(({ name, coordinator, rebalancing, lag, members, unread }) => {
    const held = new Map(members?.map((member) => [member.id, changes(name, member)]));
    if (members) next.set(name, held);
    const size = members ? count(members.length, "member") : "members unknown";
    const boxes = (members ?? []).map((member) => memberBox(member, held.get(member.id) ?? new Map()));
    if (unread.length) boxes.push(box("alarm", "! nobody has", unread.map((partition) => chip(partition, []))));
    const state = rebalancing ? [" ", make("span", "alarm", "REBALANCING")] : [];
    const facts = ` ${size}, coordinator ${coordinator ?? "unknown"}, ${lagText(lag)}`;
    return make("li", "", make("strong", "", name), ...state, facts, ...(boxes.length ? [make("ul", "members", ...boxes)] : []));
  });
  known = next;
  return lines;
}
