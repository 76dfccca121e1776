// Cards travel between piles, hands and melds, so that a turn can be followed.

import { $, $$ } from "../page.js";
import { ghostOf } from "./cards.js";
import { slotOf, table, when } from "./state.js";

const FLIGHT = { duration: 190, easing: "ease-out" };
const PLATE_CARD_WIDTH = 30;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function fly(card, from, to, { lands = true } = {}) {
  if (!from || !to?.width) return;
  const ghost = document.body.appendChild(ghostOf(card, to.width));
  const at = (box) => ({ translate: `${box.left}px ${box.top}px`, scale: box.width / to.width });
  ghost.animate([at(from), at(to)], FLIGHT).finished.finally(() => ghost.remove());
  if (lands) card.animate({ opacity: [0, 0] }, FLIGHT);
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
  const place = among.findIndex(matches);
  return place < 0 ? undefined : among.splice(place, 1)[0];
}

when("updating", () => {
  left = spots();
});

when("updated", () => {
  const stayed = (now) => takeFrom(left, (was) => was.name === now.name && was.zone === now.zone);
  arrived = spots().filter((now) => !stayed(now));
});

when("moves", (lines) => {
  if (prefersStillness()) return;
  for (const line of lines) {
    const { kind } = line.dataset;
    const seat = Number(line.dataset.seat);
    if (table.seated && seat === table.me) continue;
    const cards = line.dataset.cards.split(" ");
    if (kind === "draw") fly(null, boxOf($("#stock")), handOf(seat), { lands: false });
    else if (kind === "take")
      fly(left.find((was) => was.zone === "discard")?.card, boxOf($("#discard")), handOf(seat), {
        lands: false,
      });
    else if (kind !== "turnover") {
      for (const { card, name, zone } of arrived) {
        if (zone !== "hand" && cards.includes(name)) fly(card, handOf(seat), boxOf(card));
      }
    }
  }
});

// My own cards, from wherever each was a moment ago.
when("updated", (before) => {
  if (prefersStillness() || before.version === undefined || before.version === table.version)
    return;
  for (const { card, name, zone } of arrived) {
    const was = left.find((each) => each.name === name);
    if (zone !== "hand" && was?.zone !== "hand") continue;
    fly(card, was?.box ?? boxOf($("#stock")), boxOf(card));
  }
});
