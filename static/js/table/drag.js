// Lets cards be dragged along the hand, from a pile, onto a meld, or onto the discards.

import { $, $$, on } from "../page.js";
import { ghostOf } from "./cards.js";
import { depthOf, touch } from "./depth.js";
import { FELT, guide, light } from "./guidance.js";
import { cardElement, inSight, isStacked, moveTo, selection } from "./hand.js";
import { ignoresSelection, knownAnswer } from "./offers.js";
import { dropAt, playAt } from "./play.js";
import { table } from "./state.js";

// A tap on a tablet is rarely still.
const SLOP = { mouse: 6, pen: 10, touch: 14 };

let drag;
let droppedAt = -Infinity;

function targetAt({ clientX: x, clientY: y }) {
  // A dig cannot be undone, so a finger that only slips must never reach its target.
  const fromPile = drag.depth ? "#hand" : `${FELT}, .tray`;
  return document
    .elementFromPoint(x, y)
    ?.closest(drag.card ? ".meld, #discard, #gauge .button, .felt, .tray" : fromPile);
}

function nearestPlace({ clientX: x, clientY: y }) {
  const distances = inSight().map((card) => {
    const box = cardElement(card).getBoundingClientRect();
    return Math.hypot(x - box.left - box.width / 3, y - box.top - box.height / 3);
  });
  return distances.indexOf(Math.min(...distances));
}

function begin() {
  const { source, card } = drag;
  if (drag.depth) touch(drag.depth);
  const stack = source.closest(".of-a-rank");
  if (stack?.ariaPressed === "false") stack.click();
  drag.cards = stack || selection().includes(card) ? selection() : [card].filter(Boolean);
  drag.ghost = document.body.appendChild(
    ghostOf(card || drag.depth ? source : $("[data-card]", source), source.offsetWidth),
  );
  drag.ghost.classList.add("in-fingers");
  source.classList.add("dragged");
  if (card && !ignoresSelection()) light(knownAnswer(drag.cards));
}

function end() {
  drag?.ghost?.remove();
  for (const element of $$(".dragged, .drop-here"))
    element.classList.remove("dragged", "drop-here");
  if (drag?.ghost) guide({ quietly: true });
  drag = undefined;
}

/** A crowded felt may have no bare patch, so a new meld can land on an old one. */
const isInTheWay = (target) => target.matches(".meld:not(.accepts)") && $(`${FELT}.accepts`);

function drop(target, event) {
  const { source, card, cards } = drag;
  if (drag.depth) playAt("meld");
  else if (!card) playAt(source.dataset.spot);
  else if (!target.matches(".tray")) {
    dropAt((!isInTheWay(target) && target.dataset.spot) || "felt", cards);
  } else if (!isStacked()) moveTo(card, nearestPlace(event));
}

on("pointerdown", "#hand .card, .pile, .spread-pile .card", (source, event) => {
  const card = source.dataset.key;
  if (!event.isPrimary || event.button !== 0 || (!card && table.phase !== "draw")) return;
  const box = source.getBoundingClientRect();
  drag = { source, card, x: event.clientX, y: event.clientY, left: box.left, top: box.top };
  drag.depth = depthOf(source);
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.ghost && Math.hypot(dx, dy) < (SLOP[event.pointerType] ?? SLOP.touch)) return;
  if (!drag.ghost) begin();
  drag.ghost.style.translate = `${drag.left + dx}px ${drag.top + dy}px`;
  $(".drop-here")?.classList.remove("drop-here");
  targetAt(event)?.closest(".accepts")?.classList.add("drop-here");
});

document.addEventListener("pointerup", (event) => {
  if (!drag || !event.isPrimary) return;
  if (drag.ghost) {
    droppedAt = event.timeStamp;
    const target = targetAt(event);
    if (target && (!drag.card || cardElement(drag.card))) drop(target, event);
  }
  end();
});

document.addEventListener("pointercancel", end);

// The click that ends a drag is not a tap.
document.addEventListener(
  "click",
  (event) => event.timeStamp - droppedAt < 20 && event.stopImmediatePropagation(),
  { capture: true },
);
