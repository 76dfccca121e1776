// Keeps the order of the hand, and the selection. Each card has a key such as "7H#2",
// since only this browser tells copies apart.

import { $, $$ } from "../page.js";
import { changeSetting, setting } from "../settings.js";
import { recall, remember } from "../storage.js";
import { SORTS } from "./cards.js";
import { spread } from "./hand_layout.js";
import { code, emit, sentences, table, when } from "./state.js";

const selected = new Set();
let played = [];
// `order` also keeps the places of cards that have left, for an undo.
let hand = { order: [], held: [], fresh: [], byHand: false };
let groups = [];

export const cardOf = (key) => key.split("#")[0];
export const cardElement = (key) => $(`#hand [data-key="${key}"]`);
/** A stacked hand is laid out by stacks.js, and the player cannot reorder it. */
export const isStacked = () => "picking" in $("#hand").dataset;
export const held = () => hand.order.filter(cardElement);
export const inSight = () => held().filter((key) => !cardElement(key).hidden);
export const selection = () => held().filter((key) => selected.has(key));

const inOrder = (by) => (a, b) => SORTS[by](cardOf(a), cardOf(b));

/** Notes which copies of a card were played, so that the others keep their places. */
export function notePlayed(keys) {
  played = keys;
}

export function select(keys) {
  selected.clear();
  for (const key of keys) selected.add(key);
  markSelection();
  emit("selection");
}

export const toggle = (key) =>
  select(selected.has(key) ? selection().filter((each) => each !== key) : [...selected, key]);

/** Returns a key for each of the cards that is held. */
export function keysFor(cards, among = held()) {
  const left = [...among];
  return cards.flatMap((card) => {
    const index = left.findIndex((key) => cardOf(key) === card);
    return index < 0 ? [] : left.splice(index, 1);
  });
}

/** Sorts by suit, by rank or in the game's groups, in turn. Returns a sentence for which. */
export function sort() {
  const isSorted =
    held().join() ===
    held()
      .sort(inOrder(setting("sortBy")))
      .join();
  if (groups.length && hand.byHand && !(isSorted && setting("sortBy") === "suit")) {
    changeSetting("sortBy", "suit");
    arrange({ byHand: false });
    return sentences.grouped;
  }
  if (isSorted) changeSetting("sortBy", setting("sortBy") === "suit" ? "rank" : "suit");
  arrange({ order: hand.order.sort(inOrder(setting("sortBy"))), byHand: true });
  return setting("sortBy") === "suit" ? sentences.sortedBySuit : sentences.sortedByRank;
}

export function moveTo(key, index) {
  const next = inSight().filter((each) => each !== key)[Math.max(0, index)];
  const order = hand.order.filter((each) => each !== key);
  order.splice(next ? order.indexOf(next) : order.length, 0, key);
  arrange({ order, byHand: true });
}

/** Hides the cards that are set aside, and closes up the others. */
export function leaveOut(keys) {
  if (isStacked()) return;
  for (const key of held()) cardElement(key).hidden = keys.includes(key);
  layOut();
}

function arrange(changes) {
  Object.assign(hand, changes);
  if (groups.length && !hand.byHand) hand.order = groups.flatMap((group) => group.keys);
  remember(`${code}:cards`, hand);
  layOut();
}

function markSelection() {
  for (const element of $$("#hand .card")) {
    const isSelected = selected.has(element.dataset.key);
    if (isStacked()) element.classList.toggle("selected", isSelected);
    else element.setAttribute("aria-pressed", isSelected);
  }
}

function layOut() {
  if (isStacked()) return;
  const [keys, box, focused] = [inSight(), $("#hand"), document.activeElement];
  const isTogether = (group) => {
    const indexes = group.keys.map((key) => keys.indexOf(key));
    return Math.max(...indexes) - Math.min(...indexes) === indexes.length - 1;
  };
  const shown = groups.filter(isTogether);
  const cards = keys.map((key) => ({
    element: cardElement(key),
    group: shown.find((group) => group.keys.includes(key)),
  }));
  // The order in the document is the order of overlap, of Tab, and of a screen reader.
  for (const [index, { element }] of cards.entries()) {
    if (box.children[index] !== element) box.insertBefore(element, box.children[index]);
  }
  if (box.contains(focused)) focused.focus({ preventScroll: true });
  spread(cards);
}

/** Gives each of the server's elements a key: that of a card held before, if there is one. */
function keyCards(elements, newCards) {
  const staying = [...hand.held].sort((a, b) => played.includes(a) - played.includes(b));
  const away = hand.order.filter((key) => !hand.held.includes(key));
  const arrivals = [];
  for (const element of elements) {
    const { card } = element.dataset;
    // A card just drawn always joins at the end, even one that was held before.
    const isNew = newCards.includes(card) && !keysFor([card], hand.fresh).length;
    let [key] = keysFor([card], [...staying, ...(isNew ? [] : away)]);
    for (const keys of [staying, away]) if (keys.includes(key)) keys.splice(keys.indexOf(key), 1);
    if (!key) {
      const copies = [...hand.order, ...arrivals].filter((each) => cardOf(each) === card);
      key = `${card}#${1 + Math.max(0, ...copies.map((each) => each.split("#")[1]))}`;
      arrivals.push(key);
    }
    element.dataset.key = key;
  }
  return arrivals;
}

function takeInCards() {
  const { new: drawn = "", groups: named = "[]" } = $("#hand").dataset;
  const [elements, newCards] = [$$("#hand .card"), drawn.split(" ")];
  const saved = recall(`${code}:cards`, {});
  hand = saved.deal === table.deal ? saved : { deal: table.deal, order: [], held: [], fresh: [] };
  const arrivals = keyCards(elements, newCards).sort(inOrder(setting("sortBy")));
  const keys = elements.map((element) => element.dataset.key);
  const fresh = keysFor(newCards, [...hand.fresh, ...arrivals]);
  const others = arrivals.filter((key) => !fresh.includes(key));
  const order = [...new Set([...hand.order, ...others, ...fresh])];
  Object.assign(hand, { order, held: keys, fresh });

  const ungrouped = [...keys];
  groups = JSON.parse(named).map(([label, size, ticked]) => ({
    label,
    ticked,
    keys: ungrouped.splice(0, size),
  }));
  for (const element of elements) {
    const { key } = element.dataset;
    const group = groups.find((each) => each.keys.includes(key));
    if (element.classList.toggle("new", fresh.includes(key))) element.dataset.new = sentences.new;
    const notes = [group?.label, fresh.includes(key) && sentences.new].filter(Boolean);
    if (notes.length && !isStacked()) element.setAttribute("aria-description", notes.join(", "));
  }
}

when("updated", (before) => {
  if ($("#hand .card:not([data-key])")) takeInCards();
  for (const key of selected) {
    if (!cardElement(key) || before.deal !== table.deal) selected.delete(key);
  }
  markSelection();
  if (held().length) arrange({});
});

new ResizeObserver(layOut).observe($(".tray"));
