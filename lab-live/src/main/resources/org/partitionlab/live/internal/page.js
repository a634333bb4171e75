// Asks the lab for news, and lets the viewer step through the timeline.
import { find, findAll, make, words } from "./elements.js";
import { drawFigures } from "./figures.js";
import { chooseAll, drawHealth } from "./health.js";
import { drawFrame, drawLegend } from "./picture.js";

/** @typedef {import("./figures.js").Figures} Figures */
/** A step's picture is kept as text, which takes far less memory. @typedef {{number: number, time: number, sentence: string, picture?: string}} Step */
/** @typedef {{title: string, timeline: string, notice: string, first: number, events: Step[], figures: Figures | null}} News */

const POLL_MS = 250;
const PATIENCE_MS = 2000;
/** The answer for a picture that the lab no longer has. */
const GONE = "null";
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
/** @type {Figures | null} */
let figures = null;
/** Why the picture is not live; empty if it is. */
let notice = "";
/** What the picture was last drawn from. */
let drawn = "";

/** A suspended lab keeps its port open, so the request neither fails nor ends. @param {string} path */
async function get(path) {
  const watchdog = setTimeout(() => cutOff("Not live: the lab does not answer. It is suspended, or very busy."), PATIENCE_MS);
  try {
    return await (await fetch(path)).text();
  } finally {
    clearTimeout(watchdog);
  }
}

/** The steps whose picture the page has. Only those can be shown, whatever becomes of the lab. */
function ready() {
  return steps.filter((step) => step.picture !== undefined && step.picture !== GONE);
}

/** The picture is drawn only if it would differ, unless that is `forced`. @param {boolean} forced */
function draw(forced) {
  const present = frame && pinned === null ? figures : null;
  const view = { filter: filter.value.trim(), only: drawHealth(frame?.health ?? [], redraw) };
  const state = JSON.stringify([timeline, frame?.number]);
  if (forced || state !== drawn) drawFrame(frame, view, redraw);
  drawn = state;
  drawFigures(frame, present);
  drawLegend();
}

function redraw() {
  draw(true);
}

/** Of the timeline's lines, only the present one takes the Tab key. @param {Step | undefined} step */
function turnTo(step) {
  frame = step?.picture ? JSON.parse(step.picture) : null;
  find("#sentence").textContent = step?.sentence ?? "";
  const earlier = document.querySelector("#timeline [aria-current]");
  const focused = earlier !== null && earlier === document.activeElement;
  earlier?.removeAttribute("aria-current");
  earlier?.setAttribute("tabindex", "-1");
  if (step) {
    const button = find(`#step-${step.number}`);
    button.setAttribute("aria-current", "true");
    button.tabIndex = 0;
    if (focused) button.focus({ preventScroll: true });
    scrollToStep();
  }
}

/** Only the list scrolls. On a narrow screen it is below the picture, which must stay in sight. */
function scrollToStep() {
  const list = find("#timeline");
  for (const button of findAll("#timeline [aria-current]")) {
    const lowest = button.offsetTop + button.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(button.offsetTop, Math.max(list.scrollTop, lowest));
  }
}

/** The badge, the buttons and the picture all follow from one step, so they cannot disagree. */
function show() {
  const known = ready();
  const step = pinned === null ? known.at(-1) : known.find(({ number }) => number >= Number(pinned));
  if (step?.number !== frame?.number) turnTo(step);
  draw(false);
  const behind = step ? (steps.at(-1)?.number ?? 0) - step.number : 0;
  const now = step !== undefined && pinned === null && notice === "";
  find("#when").textContent = now ? "NOW" : behind > 0 ? `${behind} back` : "NOT LIVE";
  find("#when").classList.toggle("past", !now);
  find("#notice").textContent = notice;
  find("#notice").classList.toggle("calm", timeline === "");
  find("#notice").hidden = notice === "";
  // A button that is disabled outright would drop the focus.
  find("#back").setAttribute("aria-disabled", `${step === known[0]}`);
  for (const button of ["#forth", "#now"]) find(button).setAttribute("aria-disabled", `${pinned === null}`);
}

/** @param {string} why */
function cutOff(why) {
  [notice, figures] = [why, null];
  show();
}

/** @param {Step | undefined} step */
function goTo(step) {
  if (step) pinned = step === ready().at(-1) ? null : step.number;
  show();
}

/** @param {number} distance */
function stepBy(distance) {
  const known = ready();
  goTo(known[known.findIndex(({ number }) => number === frame?.number) + distance]);
}

/** @param {Step} step */
function line(step) {
  const button = make("button", "", make("time", "", clock.format(step.time)), step.sentence);
  button.id = `step-${step.number}`;
  button.tabIndex = -1;
  button.toggleAttribute("disabled", step.picture === undefined);
  button.onclick = () => goTo(step);
  return make("li", "", button);
}

/** @param {News} news */
function take(news) {
  const list = find("#timeline");
  if (news.timeline !== timeline) {
    [timeline, steps, pinned] = [news.timeline, [], null];
    list.replaceChildren();
    turnTo(undefined);
  }
  document.title = news.title || "Partition Lab";
  find("#title").textContent = document.title;
  steps.push(...news.events);
  list.append(...news.events.map(line));
  while (steps.length && steps[0].number < news.first) {
    steps.shift();
    list.firstElementChild?.remove();
  }
  if (!ready().length) pinned = null;
  [notice, figures] = [news.notice, news.figures];
}

/** Until the next news is due, it fetches the pictures that it lacks, newest first: the lab may end at any time. */
async function collect() {
  const due = performance.now() + POLL_MS;
  for (const step of steps.filter(({ picture }) => picture === undefined).reverse()) {
    if (performance.now() > due) break;
    step.picture = await get(`frame/${timeline}/${step.number}`);
    find(`#step-${step.number}`).toggleAttribute("disabled", step.picture === GONE);
  }
  return due - performance.now();
}

/** It goes on asking after the end, so that the page comes back with the next lab on this port. */
async function poll() {
  try {
    const news = /** @type {News} */ (JSON.parse(await get(`news/${timeline}/${steps.at(-1)?.number ?? -1}`)));
    const newest = news.events.at(-1);
    if (newest) newest.picture = await get(`frame/${news.timeline}/${newest.number}`);
    take(news);
    show();
    setTimeout(poll, await collect());
  } catch {
    cutOff(`The cluster has ended.${ready().length > 1 ? " You can still step through its timeline." : ""}`);
    setTimeout(poll, 8 * POLL_MS);
  }
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  Home: () => goTo(steps[0]),
  End: () => goTo(ready().at(-1)),
  Escape: () => {
    chooseAll();
    redraw();
  },
};
// A presenter's remote sends these two.
keys.PageUp = keys.ArrowLeft;
keys.PageDown = keys.ArrowRight;

/** Left and right scroll a picture that has the focus, if it is too wide. @param {KeyboardEvent} event */
function scrolls({ key, target }) {
  const picture = find("#picture");
  return key.startsWith("Arrow") && target === picture && picture.scrollWidth > picture.clientWidth;
}

function switchTheme() {
  const dark = /** @type {HTMLLinkElement} */ (find("#dark"));
  dark.media = matchMedia(dark.media).matches ? "not all" : "screen";
}

document.addEventListener("keydown", (event) => {
  if (event.key in keys && event.target !== filter && !event.altKey && !event.metaKey && !scrolls(event)) {
    event.preventDefault();
    keys[event.key]();
  }
});
find("#back").onclick = keys.ArrowLeft;
find("#forth").onclick = keys.ArrowRight;
find("#now").onclick = keys.End;
find("#all").onclick = () => {
  keys.Escape();
  find("#picture").focus();
};
find("#theme").onclick = switchTheme;
filter.oninput = keys.Escape;
new ResizeObserver(scrollToStep).observe(find("#timeline"));

Object.assign(words, JSON.parse(await get("words")));
await poll();
