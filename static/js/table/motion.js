// Animates cards between piles, hands and melds, so that a turn can be followed.

import { $, $$ } from "../page.js";
import { ghostOf } from "./cards.js";
import { slotOf, table, when } from "./state.js";

const FLIGHT = { duration: 190, easing: "ease-out" };
// From one meld to another: slow enough to be followed.
const BORROWING = { duration: 550, easing: "ease-in-out" };
const PLATE_CARD_WIDTH = 30;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function fly(card, from, to, { lands = true, flight = FLIGHT } = {}) {
  if (!from || !to?.width) return;
  const ghost = document.body.appendChild(ghostOf(card, to.width));
  const at = (box) => ({ translate: `${box.left}px ${box.top}px`, scale: box.width / to.width });
  ghost.animate([at(from), at(to)], flight).finished.finally(() => ghost.remove());
  if (lands) card.animate({ opacity: [0, 0] }, flight);
}

function handOf(seat) {
  const plate = $(`#plate-${slotOf(seat)} .counts`).getBoundingClientRect();
  return {
    left: plate.left + plate.width / 2 - PLATE_CARD_WIDTH / 2,
    top: plate.top - 20,
    width: PLATE_CARD_WIDTH,
  };
}

const faceUp = () => $$(".board [data-card]");
const zoneOf = (card) => card.closest("#hand, #discard, [data-meld]").id;
const boxOf = (element) => element?.getBoundingClientRect();

const spots = () =>
  faceUp().map((card) => ({ card, name: card.dataset.card, zone: zoneOf(card), box: boxOf(card) }));

// Copies of a card are alike, so only one that a zone gains or loses has moved.
let [left, arrived] = [[], []];

function takeFrom(among, matches) {
  const index = among.findIndex(matches);
  return index < 0 ? undefined : among.splice(index, 1)[0];
}

when("updating", () => {
  left = spots();
});

when("updated", () => {
  const stayed = (now) => takeFrom(left, (was) => was.name === now.name && was.zone === now.zone);
  arrived = spots().filter((now) => !stayed(now));
});

/** The felt's cards that changed places on it fly straight there, whoever moved them. */
const wasOnFelt = (name) => left.find((was) => was.name === name && was.zone !== "hand");

function flyIn(cards, from) {
  for (const { card, name, zone } of arrived) {
    if (zone !== "hand" && cards.includes(name) && !wasOnFelt(name)) fly(card, from, boxOf(card));
  }
}

when("moves", (lines) => {
  if (prefersStillness()) return;
  for (const line of lines) {
    const { kind } = line.dataset;
    const [seat, cards] = [Number(line.dataset.seat), line.dataset.cards.split(" ")];
    if (kind === "turnup") flyIn(cards, boxOf($("#stock")));
    else if (table.seated && seat === table.me) continue;
    else if (kind === "draw") fly(null, boxOf($("#stock")), handOf(seat), { lands: false });
    else if (kind === "take") {
      const top = left.find((was) => was.zone === "discard");
      if (arrived.some(({ name }) => name === top?.name)) continue;
      fly(top?.card, boxOf($("#discard")), handOf(seat), { lands: false });
    } else if (kind !== "turnover") flyIn(cards, handOf(seat));
  }
});

// My own cards, and any that crossed the felt, from wherever each was a moment ago.
when("updated", (before) => {
  if (prefersStillness() || before.version === undefined || before.version === table.version)
    return;
  for (const { card, name, zone } of arrived) {
    const was = left.find((each) => each.name === name);
    if (zone === "hand") fly(card, was?.box ?? boxOf($("#stock")), boxOf(card));
    else if (was && (was.zone === "hand" || before.deal === table.deal)) {
      fly(card, was.box, boxOf(card), { flight: was.zone.startsWith("meld") ? BORROWING : FLIGHT });
    }
  }
});
