// Shows a move that the server has yet to answer. Copies of its cards set off at once and hover
// where they were sent. The table itself changes only when the server says that it has.

import { $, $$ } from "../page.js";
import { keysAside } from "./aside.js";
import { cardAt, depth } from "./depth.js";
import { FLIGHT, fly, land, middleOf, placeOf, prefersStillness, sendGhost } from "./flights.js";
import { spotElement } from "./guidance.js";
import { cardElement } from "./hand.js";
import { latest } from "./latest_moves.js";
import { sound } from "./sounds.js";
import { table, when } from "./state.js";

// It begins a frame into its flight, so that the first frame after the tap shows it moving.
const SETTING_OFF = { ...FLIGHT, delay: -16 };
const GLIDE = { duration: 320, easing: "ease-in-out" };
// In widths of a card.
const [HOVER, OVERLAP] = [0.16, 0.45];

// The spots that send a card each way. Any other, such as Pass, moves none.
const DRAWS = /^(stock|draw)$/;
const TAKES = /^(discard|take|use)$/;
const THROWS = /^(discard|throw|knock)$/;
const LAYS = /^(felt|meld|meld-\d+|use|aside)$/;

let hovering = [];
/** Where each card of my move hovered when the latest update stored it. */
export let stored = [];

const topOfPile = () => cardAt(depth || 1);
/** A traveller is a card of the hand, by its key, or else the top of a pile. */
const cardOf = ({ key, pile }) => (key ? cardElement(key) : pile === "discard" && topOfPile());

function homeOf(traveller) {
  const { key, pile } = traveller;
  if (key && keysAside().includes(key)) return middleOf($("#set-aside"), 36);
  return placeOf(cardOf(traveller) || spotElement(pile));
}

/** Returns the cards that a tap on one of these spots plays, and the element that they go to. */
function route(spots, keys, isOffered) {
  const has = (pattern) => spots.some((spot) => pattern.test(spot));
  const mine = keys.map((key) => ({ key }));
  const toLay = [...mine, ...keysAside().map((key) => ({ key }))];
  const meld = spotElement(spots.find((spot) => spot.startsWith("meld-")) ?? "felt");
  if (table.phase === "discard") {
    return has(THROWS) ? [mine, $("#discard")] : [has(LAYS) ? toLay : [], meld];
  }
  if (has(DRAWS)) return [$("#stock .card") ? [{ pile: "stock" }] : [], $("#hand")];
  if (!topOfPile() || !(has(TAKES) || (isOffered && has(LAYS)))) return [[], meld];
  const isLaid = toLay.length || (has(LAYS) && depth !== 1);
  return [[...toLay, { pile: "discard" }], isLaid ? meld : $("#hand")];
}

function placeOver(target) {
  const last = target.id === "hand" && $$(".card:not([hidden])", target).at(-1);
  return last ? placeOf(last) : middleOf(target, $("#stock").offsetWidth);
}

function clearMarks() {
  for (const element of $$(".pending")) element.classList.remove("pending");
}

/** Shows these cards on their way. If some already are, they go on from where they have got to. */
export function setOff(spots, keys, { isOffered = true } = {}) {
  const [travellers, target] = route(spots, keys, isOffered);
  const { left, top, width } = placeOver(target);
  const [earlier, dragged] = [hovering, $(".ghost.in-fingers")];
  const starts = travellers.map((traveller) => {
    const same = earlier.find(({ key, pile }) => key === traveller.key && pile === traveller.pile);
    const ghost = same?.ghost ?? dragged;
    return ghost ? placeOf(ghost) : homeOf(traveller);
  });
  for (const { ghost } of earlier) ghost.remove();
  clearMarks();
  hovering = travellers.map((traveller, index) => {
    const across = (index - (travellers.length - 1) / 2) * OVERLAP + HOVER;
    const within = Math.max(0, Math.min(innerWidth - width, left + across * width));
    const to = { left: within, top: top - HOVER * width, width };
    const card = cardOf(traveller) || undefined;
    const { ghost } = sendGhost(card, starts[index], to, SETTING_OFF);
    ghost.classList.add("hovering");
    (traveller.key ? card : spotElement(traveller.pile)).classList.add("pending");
    return { ...traveller, name: card?.dataset.card, ghost };
  });
  if (!hovering.length) document.getElementById(spots[0])?.classList.add("pending");
  else if (!earlier.length) sound(target.id === "hand" ? "slide" : "lay");
}

function glideBack(traveller) {
  const [from, card] = [placeOf(traveller.ghost), cardOf(traveller)];
  traveller.ghost.remove();
  if (prefersStillness() || (traveller.key && !card)) return;
  if (card) land(card, from, homeOf(traveller), GLIDE);
  else fly(undefined, from, homeOf(traveller), GLIDE);
}

export function comeBack() {
  hovering.splice(0).forEach(glideBack);
  clearMarks();
}

// The clock may have played for me instead, or someone may have taken a move back.
when("updated", (before) => {
  stored = [];
  if (before.version === table.version) return;
  const mine = latest.made.filter(({ seat }) => seat === table.me);
  // A copy that came with the same move, from a pile or a foot, may have taken over its key.
  const isPlayed = ({ key, name }) =>
    key ? !cardElement(key) || mine.some(({ cards }) => cards.includes(name)) : mine.length > 0;
  stored = hovering.filter(isPlayed).map((each) => ({ ...each, place: placeOf(each.ghost) }));
  for (const { ghost } of stored) ghost.remove();
  hovering = hovering.filter((each) => !isPlayed(each));
  comeBack();
});
