// Handles the keyboard shortcuts that the Rules dialog lists.

import { $, $$ } from "../page.js";
import { setting } from "../settings.js";
import { isStacked, moveTo, select } from "./hand.js";
import { addToMeld, playAt } from "./play.js";
import { table } from "./state.js";

// Buttons name their own shortcuts, in aria-keyshortcuts.
const SHORTCUTS = {
  D: () => playAt("stock"),
  // After a draw the discards take a card, which this key never means.
  T: () => playAt(table.phase === "draw" ? "discard" : "stock"),
  L: addToMeld,
  "?": () => $("#rules-dialog").showModal(),
};
const SIGNS = ["?", "+", "-"];

/** Returns the key typed or, on a layout without Latin letters, QWERTY's letter there. */
function keyOf({ key, code }) {
  const isAscii = /^[ -~]+$/.test(key);
  return isAscii ? key.toUpperCase() : code.match(/^Key([A-Z])$/)?.[1];
}

/** Some layouts type a sign with AltGr, which Windows reports as Ctrl and Alt, or with Option. */
function isTheBrowsers(event) {
  const isAlternative = event.altKey || event.getModifierState("AltGraph");
  return event.metaKey || (isAlternative ? !SIGNS.includes(event.key) : event.ctrlKey);
}

function shortcutFor(key) {
  const button = $$("[aria-keyshortcuts]").find(
    (each) => each.getAttribute("aria-keyshortcuts") === key,
  );
  return button ? () => button.click() : SHORTCUTS[key];
}

function alongHand(direction, carrying) {
  const pieces = $$("#hand > button:not([hidden])");
  const index = pieces.indexOf(document.activeElement);
  if (index < 0) pieces.at(direction > 0 ? 0 : -1)?.focus();
  else if (carrying && !isStacked()) moveTo(pieces[index].dataset.key, index + direction);
  else pieces.at((index + direction) % pieces.length).focus();
}

document.addEventListener("keydown", (event) => {
  const isElsewhere = event.target.closest("input, select, dialog") || $(".board").inert;
  if (isElsewhere || isTheBrowsers(event)) return;
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const shortcut = setting("shortcuts") && !event.repeat && shortcutFor(keyOf(event));
  if (direction) alongHand(direction, event.shiftKey);
  else if (shortcut) shortcut();
  else if (event.key === "Escape") select([]);
  else return;
  event.preventDefault();
});
