// The line of health. A part that concerns partitions is a button, which narrows the picture to them.
import { find, keepingFocus, make } from "./elements.js";

/** @typedef {{id: string, text: string, alarm: boolean, partitions: Record<string, number[]>}} Item */

/** The id of the part that the viewer has chosen. @type {string | null} */
let chosen = null;
let drawn = "";

/** @param {Item} item @param {() => void} redraw */
function part({ id, text, alarm, partitions }, redraw) {
  const leads = Object.keys(partitions).length > 0;
  const element = make(leads ? "button" : "span", alarm ? "alarm" : "", alarm ? `! ${text}` : text);
  if (leads) {
    element.id = `health-${id.replaceAll(" ", "-")}`;
    element.setAttribute("aria-pressed", `${id === chosen}`);
    element.onclick = () => {
      chosen = id === chosen ? null : id;
      redraw();
      // On a narrow screen, the replica that is in trouble may be far to the right.
      const first = document.querySelector("#cluster :is(.OFFLINE, .CLAIMED, .LAGGING, .COPYING)");
      if (chosen !== null) first?.scrollIntoView({ block: "nearest", inline: "center" });
    };
  }
  return make("li", "", element);
}

export function chooseAll() {
  chosen = null;
}

/**
 * Returns the partitions that the picture is narrowed to, by topic; null for all.
 * @param {Item[]} items @param {() => void} redraw
 */
export function drawHealth(items, redraw) {
  const only = items.find(({ id }) => id === chosen);
  // A choice that is over must not narrow the picture when the same trouble comes back.
  chosen = only?.id ?? null;
  const state = JSON.stringify([chosen, items.map(({ text, partitions }) => [text, Object.keys(partitions).length])]);
  if (state !== drawn) {
    drawn = state;
    keepingFocus(() => find("#health").replaceChildren(...items.map((item) => part(item, redraw))));
    find("#only").hidden = !only;
    find("#only span").textContent = only ? `Only this is drawn: ${only.text}.` : "";
  }
  return only ? new Map(Object.entries(only.partitions)) : null;
}
