// The second tap of a double tap does nothing, whatever has slid under the finger by then.

import { DOUBLE_TAP_MS } from "./page.js";

const WOBBLE = 24;
const ACTS = "button, .button, #melds-0, .ours";
// Tapping these again is meant.
const REPEATS = "#hand *, #picker *, #sort, [data-step]";

let first;

function isRepeat({ clientX: x, clientY: y }) {
  const isSoon = first && performance.now() - first.at < DOUBLE_TAP_MS;
  return isSoon && Math.hypot(x - first.x, y - first.y) < WOBBLE;
}

function guard(event) {
  // A key's click has no detail, and no place.
  if (!event.detail) return;
  if (isRepeat(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const acts = event.target.closest(ACTS) && !event.target.closest(REPEATS);
  first = acts ? { at: performance.now(), x: event.clientX, y: event.clientY } : undefined;
}

document.addEventListener("click", guard, { capture: true });

// iOS makes no click of a tap on a plain element, unless something inside the body listens for it.
for (const part of document.body.children) part.addEventListener("click", () => {});

// However slow the answer, a control has one request on its way at a time.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.elt.matches("button.htmx-request, form.htmx-request")) event.preventDefault();
});
