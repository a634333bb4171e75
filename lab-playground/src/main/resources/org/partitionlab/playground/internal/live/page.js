// Asks the lab for news, and lets the viewer step through the timeline.
import { drawFigures, drawFrame, find, make } from "./picture.js";

/** @typedef {import("./picture.js").Figures} Figures */
/** @typedef {{number: number, time: number, sentence: string}} Step */
/** @typedef {{timeline: string, notice: string, first: number, events: Step[], figures: Figures}} News */

const POLL_MS = 250;
/** @type {Figures} */
const NO_FIGURES = { records: {}, progress: {}, groups: [] };
const filter = /** @type {HTMLInputElement} */ (find("#filter"));
const clock = new Intl.DateTimeFormat("en-GB", {
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  fractionalSecondDigits: 3,
});

let timeline = "";
/** @type {Step[]} */
let steps = [];
/** The step that the viewer has gone back to; null for the present. @type {number | null} */
let pinned = null;
/** @type {import("./picture.js").Frame | null} */
let frame = null;
let figures = NO_FIGURES;
let live = true;

/** @param {string} path @returns {Promise<unknown>} */
async function get(path) {
  return (await fetch(path)).json();
}

function latest() {
  return steps.at(-1)?.number ?? -1;
}

function wanted() {
  return pinned ?? latest();
}

function showFigures() {
  if (frame) drawFigures(frame, pinned === null ? figures : NO_FIGURES);
}

function redraw() {
  if (frame) drawFrame(frame, filter.value.trim(), redraw);
  showFigures();
}

function showPlace() {
  const behind = latest() - wanted();
  find("#when").textContent = pinned !== null ? `${behind} back` : live ? "NOW" : "NOT LIVE";
  find("#when").classList.toggle("past", pinned !== null || !live);
  find("#back").toggleAttribute("disabled", wanted() <= (steps[0]?.number ?? 0));
  for (const button of ["#forth", "#now"]) find(button).toggleAttribute("disabled", pinned === null);
}

async function show() {
  const number = wanted();
  if (number >= 0 && frame?.number !== number) {
    const next = /** @type {import("./picture.js").Frame} */ (await get(`frame/${number}`));
    if (number !== wanted()) return;
    frame = next;
    redraw();
    find("#sentence").textContent = steps.find((step) => step.number === number)?.sentence ?? "";
    document.querySelector("#timeline [aria-current]")?.removeAttribute("aria-current");
    find(`#step-${number}`).setAttribute("aria-current", "true");
    find(`#step-${number}`).scrollIntoView({ block: "nearest" });
  }
  showFigures();
  showPlace();
}

/** @param {string} text */
function notice(text) {
  live = text === "";
  find("#notice").textContent = text;
  find("#notice").hidden = live;
}

function ended() {
  notice("The cluster has ended. This is its last picture.");
  showPlace();
}

/** @param {number} number */
function goTo(number) {
  pinned = number >= latest() ? null : Math.max(number, steps[0].number);
  show().catch(ended);
}

/** @param {Step} step */
function line(step) {
  const button = make("button", "", make("time", "", clock.format(step.time)), step.sentence);
  button.id = `step-${step.number}`;
  button.onclick = () => goTo(step.number);
  return make("li", "", button);
}

/** @param {News} news */
function take(news) {
  const list = find("#timeline");
  if (news.timeline !== timeline) {
    [timeline, steps, pinned, frame] = [news.timeline, [], null, null];
    list.replaceChildren();
  }
  steps.push(...news.events);
  list.append(...news.events.map(line));
  while (steps.length && steps[0].number < news.first) {
    steps.shift();
    list.firstElementChild?.remove();
  }
  pinned = pinned === null ? null : Math.max(pinned, news.first);
  figures = news.figures;
  notice(news.notice);
}

/** It goes on asking after the end, so that the page comes back with the next lab on this port. */
async function poll() {
  try {
    take(/** @type {News} */ (await get(`news/${timeline}/${latest()}`)));
    await show();
    setTimeout(poll, POLL_MS);
  } catch {
    ended();
    setTimeout(poll, 8 * POLL_MS);
  }
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => goTo(wanted() - 1),
  ArrowRight: () => goTo(wanted() + 1),
  Home: () => goTo(0),
  End: () => goTo(latest()),
};
// A presenter's remote sends these two.
keys.PageUp = keys.ArrowLeft;
keys.PageDown = keys.ArrowRight;

document.addEventListener("keydown", (event) => {
  if (event.key in keys && event.target !== filter && !event.altKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
find("#back").onclick = keys.ArrowLeft;
find("#forth").onclick = keys.ArrowRight;
find("#now").onclick = keys.End;
find("#theme").onclick = () => document.documentElement.classList.toggle("dark");
filter.oninput = redraw;
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);

for (const [mark, meaning] of /** @type {string[][]} */ (await get("legend"))) {
  find("#legend").append(make("span", `chip ${mark}`, mark === "LAGGING" ? "p!" : "p"), meaning);
}
find("#legend").append(make("span", "chip LEADER", "p", make("small", "", "(9)")), "9 records");
await poll();
