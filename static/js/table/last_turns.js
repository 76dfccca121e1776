// Fits each plate's last turn to its room: in words, then in signs, and then without the steps
// that the felt shows anyway. A screen reader always has the whole of it.

import { $$ } from "../page.js";

// Each has its classes, and the steps to show. A turn that took no discard began with a draw.
const LOOKS = [
  ["", "*"],
  ["curt", ":not([data-kind=draw])"],
  ["in-signs", ":not([data-kind=draw])"],
  ["in-signs", "[data-kind=take]"],
  ["in-signs", ":last-child"],
];

const overflows = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;

export function fitLastTurns() {
  let crowded = $$(".last-turn:not(:empty)");
  for (const [look, shown] of LOOKS) {
    for (const box of crowded) {
      box.className = `last-turn ${look}`;
      for (const step of box.children) {
        step.classList.toggle("unseen", !step.matches(`${shown}, :last-child`));
      }
    }
    crowded = crowded.filter(overflows);
  }
}
