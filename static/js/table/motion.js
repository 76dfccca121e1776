// Shows an update's cards going from where they were to where they are, with their sounds.

import { $, $$ } from "../page.js";
import { FLIGHT, fly, land, middleOf, placeOf, prefersStillness } from "./flights.js";
import { latest } from "./latest_moves.js";
import { stored } from "./pending.js";
import { sound } from "./sounds.js";
import { slotOf, table, when } from "./state.js";

// From one meld to another: slow enough to be followed.
const BORROWING = { duration: 550, easing: "ease-in-out" };
const PLATE_CARD_WIDTH = 30;
// In milliseconds: between moves that arrive together, between the cards of one, and for a deal.
const [NEXT_MOVE, NEXT_CARD, DEALING] = [130, 40, 240];
const [MOST_DELAYED_MOVES, MOST_BACKS] = [4, 5];

const TO_HAND = ["draw", "take"];
const FROM_STOCK = ["turnup", "turnover"];

const isMine = ({ seat }) => table.seated && seat === table.me;
const pile = (id) => placeOf(document.getElementById(id));
const handOf = (seat) => middleOf($(`#plate-${slotOf(seat)} .counts`), PLATE_CARD_WIDTH);
const delayOf = (move) => NEXT_MOVE * Math.min(MOST_DELAYED_MOVES, latest.made.indexOf(move));
const after = (delay) => ({ ...FLIGHT, delay });
const naming = (moves, name) => moves.filter(({ cards }) => cards.includes(name));

const cardsInSight = () =>
  $$(".board [data-card]").map((card) => ({
    card,
    name: card.dataset.card,
    key: card.dataset.key,
    zone: card.closest("#hand, #discard, [data-meld]")?.id,
    place: placeOf(card),
  }));

function takeFrom(among, matches) {
  const index = among.findIndex(matches);
  return index < 0 ? undefined : among.splice(index, 1)[0];
}

function flyBacks(count, from, to, delay, apart = NEXT_CARD) {
  for (let card = 0; card < Math.min(count, MOST_BACKS); card++) {
    fly(undefined, from, to, after(delay + card * apart));
  }
}

function deal() {
  const [stock, mine] = [pile("stock"), cardsInSight().filter(({ zone }) => zone === "hand")];
  const others = [...Array(table.seats).keys()].filter((seat) => !isMine({ seat }));
  for (const [turn, to] of others.map(handOf).entries()) {
    flyBacks(MOST_BACKS, stock, to, (turn * NEXT_CARD) / others.length, DEALING / MOST_BACKS);
  }
  for (const [index, { card, place }] of mine.entries()) {
    land(card, stock, place, after((index * DEALING) / mine.length));
  }
}

/** Says where a card that has just come into sight, or into another zone, came from. */
function originOf({ name, zone }, gone, sent) {
  const hovered = takeFrom(sent, (each) => each.name === name);
  if (hovered) {
    takeFrom(gone, (was) => was.name === name && was.key === hovered.key);
    return [hovered.place];
  }
  // A discard that was only covered has gone nowhere.
  const leftThePile = latest.unmade.length || latest.made.some(({ kind }) => kind === "take");
  const was = takeFrom(gone, (it) => it.name === name && (it.zone !== "discard" || leftThePile));
  if (was) {
    const isBorrowed = [was.zone, zone].every((each) => each?.startsWith("meld"));
    return [was.place, isBorrowed ? BORROWING : FLIGHT];
  }
  if (zone === "hand") {
    if (latest.made.some((each) => isMine(each) && each.kind === "foot")) return [pile("foot")];
    const move = latest.made.findLast((each) => isMine(each) && TO_HAND.includes(each.kind));
    if (move?.kind === "take" || naming(latest.unmade, name).length) return [pile("discard")];
    return move && [sent.find((each) => !each.name)?.place ?? pile("stock")];
  }
  const move = naming(latest.made, name).findLast(({ kind }) => kind !== "take");
  if (move) {
    const from = FROM_STOCK.includes(move.kind) ? pile("stock") : handOf(move.seat);
    return [from, after(delayOf(move))];
  }
  const untaken = naming(latest.unmade, name).find(({ kind }) => kind === "take");
  return untaken && [handOf(untaken.seat)];
}

/** Shows what went into other players' hands or out of play, and so is out of sight by now. */
function flyAway(gone) {
  for (const move of latest.made.filter((each) => !isMine(each))) {
    const [to, delay] = [handOf(move.seat), delayOf(move)];
    if (move.kind === "draw") flyBacks(move.size, pile("stock"), to, delay);
    if (move.kind !== "take") continue;
    const taken = gone.filter(({ name, zone }) => zone === "discard" && move.cards.includes(name));
    for (const { card, place } of taken) fly(card, place, to, after(delay));
    flyBacks(move.size - move.cards.length, pile("discard"), to, delay + NEXT_CARD);
  }
  for (const { cards } of latest.made.filter(({ kind }) => kind === "bury")) {
    const was = gone.find(({ name }) => name === cards[0]);
    if (was) fly(was.card, was.place, middleOf($("#dead-count"), PLATE_CARD_WIDTH));
  }
  for (const move of latest.unmade.filter((each) => !isMine(each))) {
    if (move.kind === "draw") flyBacks(move.size, handOf(move.seat), pile("stock"), 0);
    for (const name of move.kind === "take" ? [] : move.cards) {
      const was = takeFrom(gone, (each) => each.name === name && each.zone !== "hand");
      if (was) fly(was.card, was.place, handOf(move.seat));
    }
  }
}

/** The cards that stay in my hand slide apart, or close up. */
function shift({ card, place }, was) {
  const [across, down] = [was.left - place.left, was.top - place.top];
  if (across || down)
    card.animate({ transform: [`translate(${across}px, ${down}px)`, "none"] }, FLIGHT);
}

function move(gone) {
  const top = $$("#discard [data-card]").at(-1);
  const isThrown = ({ card, name }) =>
    card === top && naming(latest.made, name).some(({ kind }) => kind === "discard");
  // Copies of a card are alike, so only one that a zone gains or loses has moved.
  const arrived = cardsInSight().filter((now) => {
    const isSame = ({ name, key, zone }) =>
      name === now.name && key === now.key && zone === now.zone;
    const was = !isThrown(now) && takeFrom(gone, isSame);
    if (was?.key) shift(now, was.place);
    return !was;
  });
  const sent = [...stored];
  const flights = arrived.map((now) => [now, originOf(now, gone, sent)]);
  for (const [{ card, zone, place }, origin] of flights.filter(([, found]) => found)) {
    const [from, flight = FLIGHT] = origin;
    // The card that it covers lies there until it has landed.
    const under = zone === "discard" && gone.find((was) => was.zone === zone);
    const wait = { duration: flight.duration + (flight.delay ?? 0) };
    if (under && !latest.unmade.length && !naming(latest.made, under.name).length) {
      fly(under.card, under.place, under.place, wait);
    }
    land(card, from, place, flight);
  }
  flyAway(gone);
}

function soundMoves() {
  if (latest.unmade.length) sound("slide");
  // Mine made their sound as they set off.
  const unheard = latest.made.filter((each) => !(stored.length && isMine(each)));
  for (const each of unheard.slice(0, MOST_DELAYED_MOVES)) {
    const name = TO_HAND.includes(each.kind) ? "slide" : each.cards[0] ? "lay" : "tap";
    sound(name, delayOf(each));
  }
}

const isWatched = () => !prefersStillness() && !document.hidden;

let earlier = [];

when("updating", () => {
  earlier = isWatched() ? cardsInSight() : [];
});

when("updated", (before) => {
  if (before.version === undefined || before.version === table.version) return;
  const isNewDeal = table.live && !(before.live && before.deal === table.deal);
  if (isNewDeal) sound("deal");
  else soundMoves();
  if (!isWatched()) return;
  if (isNewDeal) deal();
  else move(earlier);
});
