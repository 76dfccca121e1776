// Fits each plate's last turn to its room: in words, then in signs, and then without the steps
// that the felt shows anyway. A screen reader always has the whole of it.

import { $$ } from "../page.js";

// A turn that took no discard began with a draw. A step with no <em> has no sign.
const NO_DRAW = ":not([data-kind=draw])";
// Each look has its class, and the steps to show.
const LOOKS = [
  ["", "*"],
  ["curt", NO_DRAW],
  ["curt", `${NO_DRAW}:has(em)`],
  ["in-signs", `${NO_DRAW}:has(em)`],
  ["in-signs", "[data-kind=take], [data-kind=discard]"],
  ["in-signs", "[data-kind=discard]"],
];

const overflows = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;

function show(box, look, selector) {
  const steps = [...box.children];
  const wanted = steps.filter((step) => step.matches(selector));
  const shown = wanted.length ? wanted : steps.slice(-1);
  box.className = `last-turn ${look}`;
  for (const step of steps) {
    step.classList.toggle("unseen", !shown.includes(step));
    step.classList.toggle("followed", step !== shown.at(-1));
  }
}

export function fitLastTurns() {
  let crowded = $$(".last-turn:not(:empty)");
  for (const [look, selector] of LOOKS) {
    for (const box of crowded) show(box, look, selector);
    crowded = crowded.filter(overflows);
  }
}
