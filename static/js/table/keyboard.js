// The shortcuts that the Rules dialog lists.

import { $ } from "../page.js";
import { setting } from "../settings.js";
import { cardElement, held, moveTo, select } from "./hand.js";
import { discard, hint, layOffSelection, meld, pick, sortHand, undo } from "./play.js";

const SHORTCUTS = {
  d: () => pick("draw"),
  t: () => pick("take"),
  m: () => meld(),
  l: layOffSelection,
  x: () => discard(),
  u: undo,
  s: sortHand,
  h: hint,
  "?": () => $("#rules-dialog").showModal(),
};

function alongHand(direction, carrying) {
  const cards = held();
  const place = cards.findIndex((card) => cardElement(card) === document.activeElement);
  if (place < 0) cardElement(cards.at(direction > 0 ? 0 : -1))?.focus();
  else if (carrying) moveTo(cards[place], place + direction);
  else cardElement(cards.at((place + direction) % cards.length)).focus();
}

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target.closest("input, select, dialog") || $(".board").inert;
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const shortcut = setting("shortcuts") && !event.repeat && SHORTCUTS[event.key.toLowerCase()];
  if (direction) alongHand(direction, event.shiftKey);
  else if (shortcut) shortcut();
  else if (event.key === "Escape") select([]);
  else return;
  event.preventDefault();
});
