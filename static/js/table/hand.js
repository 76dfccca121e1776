// My cards: their order, which are selected, and where each lies.

import { $, $$ } from "../page.js";
import { changeSetting, setting } from "../settings.js";
import { recall, remember } from "../storage.js";
import { SORTS } from "./cards.js";
import { code, emit, table, when } from "./state.js";

const LEAST_EXPOSED = 44;
// More than half, so that a tap on the middle of a card gets that card.
const LEAST_SHARE_EXPOSED = 0.56;
const NARROWEST_IN_ONE_ROW = 70;
const SECOND_ROW_DROP = 0.74;

const selected = new Set();
let order = [];

export const cardElement = (card) => $(`#hand [data-card="${card}"]`);
export const held = () => order.filter(cardElement);
export const selection = () => held().filter((card) => selected.has(card));

export function select(cards) {
  selected.clear();
  for (const card of cards) selected.add(card);
  markSelection();
  emit("selection");
}

export const toggle = (card) =>
  select(selected.has(card) ? selection().filter((each) => each !== card) : [...selected, card]);

export function sort() {
  const isSorted = held().join() === held().sort(SORTS[setting("sortBy")]).join();
  if (isSorted) changeSetting("sortBy", setting("sortBy") === "suit" ? "rank" : "suit");
  reorder(order.sort(SORTS[setting("sortBy")]));
  return setting("sortBy");
}

export function moveTo(card, place) {
  // Cards that are laid keep their places, for an undo.
  const next = held().filter((each) => each !== card)[Math.max(0, place)];
  const others = order.filter((each) => each !== card);
  others.splice(next ? others.indexOf(next) : others.length, 0, card);
  reorder(others);
}

function reorder(cards) {
  order = cards;
  remember(`${code}:hand`, { deal: table.deal, order, drawn: $("#hand").dataset.new });
  layOut();
}

function markSelection() {
  for (const element of $$("#hand .card")) {
    element.setAttribute("aria-pressed", selected.has(element.dataset.card));
  }
}

function shape(count, width, height, widest, lift) {
  const tallest = (rows) => (height - lift - 2) / (1.4 * (1 + (rows - 1) * SECOND_ROW_DROP));
  const roomFor = (perRow) =>
    Math.min(
      width - LEAST_EXPOSED * (perRow - 1),
      width / (1 + LEAST_SHARE_EXPOSED * (perRow - 1)),
    );
  if (roomFor(count) >= Math.min(NARROWEST_IN_ONE_ROW, tallest(2))) {
    return { perRow: count, cardWidth: Math.min(widest, tallest(1), roomFor(count)) };
  }
  const perRow = Math.ceil(count / 2);
  return { perRow, cardWidth: Math.min(widest, tallest(2), roomFor(perRow)) };
}

export function layOut() {
  const hand = $("#hand");
  const cards = held().map(cardElement);
  if (!cards.length || !hand.clientWidth) return;
  const style = getComputedStyle(hand);
  const fans = style.getPropertyValue("--fan").trim() === "1";
  const [width, height] = [hand.clientWidth, hand.clientHeight - (fans ? 10 : 0)];
  const lift = fans ? 24 : 15;
  const widest = style.getPropertyValue("--widest") * (style.getPropertyValue("--zoom") || 1);
  const { perRow, cardWidth } = shape(cards.length, width, height, widest, lift);
  const rows = Math.ceil(cards.length / perRow);
  const loosest = Math.max(cardWidth * (rows > 1 ? 0.95 : 0.77), LEAST_EXPOSED + 6);
  const step = Math.min(loosest, (width - cardWidth) / Math.max(1, perRow - 1));
  const top = (height + lift - cardWidth * 1.4 * (1 + (rows - 1) * SECOND_ROW_DROP)) / 2;

  hand.style.setProperty("--w", `${cardWidth}px`);
  hand.style.setProperty("--lift", `${lift - 3}px`);
  const focused = document.activeElement;
  cards.forEach((element, index) => {
    const [row, place] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const fromMiddle = place - (inRow - 1) / 2;
    const curve = fans ? fromMiddle / Math.max(4, inRow / 2) : 0;
    element.style.setProperty("--x", `${(width - cardWidth) / 2 + fromMiddle * step}px`);
    element.style.setProperty(
      "--y",
      `${top + row * cardWidth * 1.4 * SECOND_ROW_DROP + 8 * curve ** 2}px`,
    );
    element.style.setProperty("--tilt", `${3 * curve}deg`);
    element.classList.toggle("second-row", row > 0);
    element.classList.toggle("covered", place < inRow - 1 || row < rows - 1);
    // The order in the document is the order of overlap, of Tab, and of a screen reader.
    if (hand.children[index] !== element) hand.insertBefore(element, hand.children[index]);
  });
  if (cards.includes(focused)) focused.focus({ preventScroll: true });
  hand.classList.add("placed");
  requestAnimationFrame(() => hand.classList.add("settled"));
}

when("updated", (before) => {
  const cards = $$("#hand .card").map((element) => element.dataset.card);
  const drawn = $("#hand").dataset.new;
  const saved = recall(`${code}:hand`, {});
  // Cards that have left keep their places, for an undo. A card just drawn always joins at the end.
  const kept =
    saved.deal === table.deal ? saved.order.filter((c) => c !== drawn || c === saved.drawn) : [];
  const arrived = cards.filter((card) => !kept.includes(card) && card !== drawn);
  arrived.sort(SORTS[setting("sortBy")]);

  for (const card of selected)
    if (!cards.includes(card) || before.deal !== table.deal) selected.delete(card);
  markSelection();
  if (drawn) {
    cardElement(drawn)?.classList.add("new");
    cardElement(drawn)?.setAttribute("aria-description", "new");
  }
  order = [...new Set([...kept, ...arrived, ...(drawn ? [drawn] : [])])];
  if (cards.length) reorder(order);
});

new ResizeObserver(layOut).observe($(".tray"));
