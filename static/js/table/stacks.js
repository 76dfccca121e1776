// Lays out a hand as one stack for each rank, and selects among a stack's cards.

import { $, $$, on } from "../page.js";
import { isAside } from "./aside.js";
import { labelOf, signOf } from "./cards.js";
import { cardOf, select, selection } from "./hand.js";
import { sentences, when } from "./state.js";

const TALLNESS = 1.4;
// In pixels.
const [NARROWEST, WIDEST_IN_ROWS, COLUMNS_FROM, WIDEST_COLUMN] = [44, 66, 58, 76];
const [GAP, ROW_GAP, EDGE, ROUND_A_COLUMN] = [3, 9, 4, 20];

const picker = $("#picker");
let activeId;

const bySuit = () => $("#hand").dataset.picking === "suit";
const someOf = (some, all) => sentences.someOf.replace("{some}", some).replace("{all}", all);
const chosenOf = (keys) => keys.filter((key) => selection().includes(key));

const keysIn = (stack) =>
  $$(".card", stack)
    .map((card) => card.dataset.key)
    .filter((key) => !isAside(key));

/** Selects these cards of the stack, and keeps the selection in other stacks. */
function choose(stack, keys) {
  activeId = stack.id;
  select([...selection().filter((key) => !keysIn(stack).includes(key)), ...keys]);
}

/** A tap takes the whole stack or one wild; or, as a sequence is picked, the card of its suit. */
function tapped(stack) {
  const keys = keysIn(stack);
  const others = selection().map(cardOf);
  const isSequence =
    bySuit() &&
    !stack.matches(".wild") &&
    !$("#hand .wild .selected") &&
    others.length &&
    new Set(others).size === others.length &&
    others.every((card) => card[1] === others[0][1]);
  const follower = isSequence && keys.findLast((key) => key[1] === others[0][1]);
  return follower ? [follower] : keys.slice(-stack.dataset.tap);
}

function pickSuit(stack, card) {
  const keys = keysIn(stack);
  const copies = keys.filter((key) => cardOf(key) === card);
  const [chosen, count] = [chosenOf(keys), chosenOf(copies).length];
  // Out of a whole stack, one wants that card alone. After that, each press goes round its copies.
  if (chosen.length === keys.length && copies.length < keys.length) choose(stack, copies.slice(-1));
  else {
    const others = chosen.filter((key) => !copies.includes(key));
    choose(stack, [...others, ...copies.slice(0, (count + 1) % (copies.length + 1))]);
  }
}

function step(by) {
  const stack = document.getElementById(activeId);
  if (picker.hidden) return;
  const keys = keysIn(stack);
  const count = Math.max(0, chosenOf(keys).length + by);
  choose(stack, count ? keys.slice(-count) : []);
}

function suitButton(card, keys) {
  const copies = keys.filter((key) => cardOf(key) === card);
  const count = chosenOf(copies).length;
  const button = Object.assign(document.createElement("button"), {
    id: `pick-${card}`,
    className: card[1],
    value: card,
    textContent: labelOf(card),
    ariaPressed: count > 0,
  });
  if (copies.length > 1) {
    const some = { textContent: `${count}/${copies.length}` };
    button.append(Object.assign(document.createElement("small"), some));
  }
  return button;
}

function showPicker() {
  const stack = document.getElementById(activeId);
  const keys = stack ? keysIn(stack) : [];
  const [count, focused] = [chosenOf(keys).length, document.activeElement];
  picker.hidden = keys.length < 2 || !count;
  if (picker.hidden) {
    if (picker.contains(focused)) stack?.focus();
    return;
  }
  const suited = bySuit() && !stack.matches(".wild");
  const cards = suited ? [...new Set(keys.map(cardOf))] : [];
  picker.classList.toggle("by-suit", suited);
  $("output", picker).textContent = someOf(count, keys.length);
  $("#more").ariaDisabled = count === keys.length;
  $(".suits", picker).replaceChildren(...cards.map((card) => suitButton(card, keys)));
  if (!focused.isConnected) document.getElementById(focused.id)?.focus();
}

/** Draws one suit of a stack, with how many cards it has and whether they are selected. */
function pipOf(suit, keys) {
  const copies = keys.filter((key) => key[1] === suit);
  const count = chosenOf(copies).length;
  const pip = Object.assign(document.createElement("i"), { className: suit });
  pip.append(signOf(suit));
  if (count) pip.classList.add(count < copies.length ? "some" : "all");
  if (copies.length > 1) {
    pip.append(Object.assign(document.createElement("small"), { textContent: copies.length }));
  }
  return pip;
}

/** Where suits matter and the top card hides the others, the stack's face lists them. */
function showSuits(stack, areHidden) {
  const keys = keysIn(stack);
  $(".pips", stack)?.remove();
  if (!areHidden || !bySuit() || keys.length < 2 || stack.matches(".wild")) return;
  const pips = Object.assign(document.createElement("span"), { className: "pips" });
  pips.append(...[...new Set(keys.map((key) => key[1]))].map((suit) => pipOf(suit, keys)));
  stack.append(pips);
}

function mark(stack) {
  const keys = keysIn(stack);
  const count = chosenOf(keys).length;
  const isNew = Boolean($(".new", stack));
  for (const card of $$(".card", stack)) card.hidden = !keys.includes(card.dataset.key);
  const isPart = count && count < keys.length;
  const which = bySuit() ? keys.map((key) => labelOf(cardOf(key))).join(" ") : keys.length;
  stack.hidden = !keys.length;
  stack.dataset.count =
    keys.length > 1 ? (isPart ? `${count}/${keys.length}` : `×${keys.length}`) : "";
  stack.dataset.new = isNew ? sentences.new : "";
  stack.ariaPressed = isPart ? "mixed" : count > 0;
  stack.ariaLabel = [stack.dataset.name, which, isNew && sentences.new].filter(Boolean).join(", ");
}

/** Raises `shown` copies to show their rank above the top card, and the others by an edge. */
function raiseCopies(stack, shown, peek, room) {
  const cards = $$(".card:not([hidden])", stack).reverse();
  const edge = Math.min(EDGE, (room - shown * peek) / Math.max(1, cards.length - 1 - shown));
  const raised = (under) =>
    `${Math.min(under, shown) * peek + Math.max(0, under - shown) * edge}px`;
  for (const [under, card] of cards.entries()) card.style.setProperty("--raised-by", raised(under));
  stack.style.setProperty("--raised-by", raised(cards.length - 1));
}

function layOut() {
  const hand = $("#hand");
  const stacks = $$(".of-a-rank:not([hidden])", hand);
  const { clientWidth: width, clientHeight: height } = hand;
  // The tray has a size before hand.js has taken in the first cards.
  if (!stacks.length || !width || $(".card:not([data-key])", hand)) return;
  const read = (property) => Number(getComputedStyle(hand).getPropertyValue(property));
  const zoom = read("--zoom") || 1;
  const inColumns = width / stacks.length >= COLUMNS_FROM && width > 600;
  const rows = inColumns ? 1 : Math.ceil(stacks.length / Math.floor(width / (NARROWEST + GAP)));
  const perRow = Math.ceil(stacks.length / rows);
  const widest = zoom * (inColumns ? WIDEST_COLUMN : WIDEST_IN_ROWS);
  const tallest = (height / rows - (inColumns ? ROUND_A_COLUMN : ROW_GAP)) / TALLNESS;
  const card = Math.max(NARROWEST, Math.min(widest, width / perRow - GAP, tallest));
  hand.classList.toggle("in-columns", inColumns);
  hand.style.setProperty("--w", `${card}px`);
  hand.style.setProperty("--slot", `${Math.min(card + 12, Math.floor((width - 1) / perRow))}px`);
  hand.style.setProperty("--per-row", perRow);
  const room = inColumns ? Math.max(0, height - card * TALLNESS - ROUND_A_COLUMN) : 0;
  const [peek, hasClassicFaces] = [card * read("--peek"), read("--fan") === 1];
  for (const stack of stacks) {
    const under = keysIn(stack).length - 1;
    const shown = Math.min(under, Math.floor(room / peek));
    showSuits(stack, shown < under || !hasClassicFaces);
    raiseCopies(stack, $(".pips", stack) ? 0 : shown, peek, room);
  }
  hand.classList.add("placed");
}

function refresh() {
  $$("#hand .of-a-rank").forEach(mark);
  showPicker();
  layOut();
}

on("click", "#hand .of-a-rank", (stack) => {
  choose(stack, chosenOf(keysIn(stack)).length ? [] : tapped(stack));
});
on("click", "#fewer", () => step(-1));
on("click", "#more", () => step(1));
on("click", "#picker .suits button", ({ value }) => {
  pickSuit(document.getElementById(activeId), value);
});
when("selection", refresh);
when("updated", refresh);
new ResizeObserver(layOut).observe($(".tray"));
