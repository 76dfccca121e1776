// The shortcuts that the Rules dialog lists.

import { $, $$ } from "../page.js";
import { setting } from "../settings.js";
import { cardElement, held, moveTo, select } from "./hand.js";
import { ignoresSelection } from "./offers.js";
import { addToMeld, playAt } from "./play.js";

// Every button has one too, which it names itself.
const SHORTCUTS = {
  D: () => playAt("stock"),
  // After a draw the discards take a card, which this key never means.
  T: () => playAt(ignoresSelection() ? "discard" : "stock"),
  L: addToMeld,
  "?": () => $("#rules-dialog").showModal(),
};

function shortcutFor(key) {
  const button = $$("[aria-keyshortcuts]").find(
    (each) => each.getAttribute("aria-keyshortcuts") === key,
  );
  return SHORTCUTS[key] ?? (button && (() => button.click()));
}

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
  const shortcut = setting("shortcuts") && !event.repeat && shortcutFor(event.key.toUpperCase());
  if (direction) alongHand(direction, event.shiftKey);
  else if (shortcut) shortcut();
  else if (event.key === "Escape") select([]);
  else return;
  event.preventDefault();
});
