// A second tap on one spot does nothing if it comes at once, or if another control has come there.

import { DOUBLE_TAP_MS } from "./page.js";
import { forget, recall, remember } from "./storage.js";

// Long enough to notice that the page has changed under the finger.
const NOTICE_MS = 2000;
const WOBBLE = 24;
const ACTS = "button, .button, #melds-0, .ours, #melds, #discard";
const CONTROLS = `${ACTS}, a, dialog`;
// A second tap on these is deliberate.
const REPEATS = "#hand *, #picker *, #sort, [data-step]";

const now = () => performance.timeOrigin + performance.now();

/** Identifies a control across updates. A button whose words change counts as another. */
const nameOf = (control) =>
  control.id + (control.id && !control.matches(".button") ? "" : control.textContent.trim());

let last = recall("tap");
forget("tap");

const isRecent = (limit) => last && now() - last.at < limit;

function isSlip({ target, clientX: x, clientY: y }) {
  if (!isRecent(NOTICE_MS) || Math.hypot(x - last.x, y - last.y) >= WOBBLE) return false;
  if (isRecent(DOUBLE_TAP_MS)) return true;
  const control = target.closest(CONTROLS);
  if (!control || target.closest(REPEATS) || nameOf(control) === last.name) return false;
  // The control blinks, to show that the tap came too soon.
  control.animate({ opacity: [1, 0.4, 1] }, 300);
  return true;
}

function guard(event) {
  // A key's click has no detail, and no place.
  if (!event.detail) {
    last = undefined;
    return;
  }
  if (isSlip(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const control = !event.target.closest(REPEATS) && event.target.closest(ACTS);
  last = control && { at: now(), x: event.clientX, y: event.clientY, name: nameOf(control) };
}

document.addEventListener("click", guard, { capture: true });

// A tap that leads to another page, as Rematch does, is guarded there too.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (last && detail.xhr.getResponseHeader("HX-Redirect")) remember("tap", last);
});

/** A dialog that would open with a button under the finger opens at the far edge instead. */
function keepClear(dialog) {
  dialog.style.marginBlock = "";
  if (!isRecent(NOTICE_MS)) return;
  const isNear = (button) => {
    const { top, bottom } = button.getBoundingClientRect();
    return last.y > top - WOBBLE && last.y < bottom + WOBBLE;
  };
  if (![...dialog.querySelectorAll(".button")].some(isNear)) return;
  dialog.style.marginBlock = last.y > innerHeight / 2 ? "0.75rem auto" : "auto 0.75rem";
}

new MutationObserver((changes) => {
  for (const { target } of changes) if (target.matches("dialog[open]")) keepClear(target);
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

// iOS makes no click of a tap on a plain element, unless something inside the body listens for it.
for (const part of document.body.children) part.addEventListener("click", () => {});

// However slow the answer, a control has one request on its way at a time.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.elt.matches("button.htmx-request, form.htmx-request")) event.preventDefault();
});
