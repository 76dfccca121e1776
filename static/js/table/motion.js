// Cards travel between piles, hands and melds, so that a turn can be followed.

import { $, $$ } from "../page.js";
import { slotOf, table, when } from "./state.js";

const FLIGHT = { duration: 190, easing: "ease-out" };
const PLATE_CARD_WIDTH = 30;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A copy of a card that is only for show: no script or screen reader should find it. */
export function ghostOf(card, width) {
  const ghost = document.createElement("span");
  ghost.className = `card ghost ${card?.dataset.card?.[1] ?? "back"}`;
  ghost.innerHTML = card?.innerHTML ?? "";
  ghost.setAttribute("aria-hidden", true);
  ghost.style.setProperty("--w", `${width}px`);
  return ghost;
}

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

let earlier = new Map();

when("updating", () => {
  earlier = new Map(
    faceUp().map((card) => [card.dataset.card, { card, zone: zoneOf(card), box: boxOf(card) }]),
  );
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
      fly(earlier.get(cards[0])?.card, boxOf($("#discard")), handOf(seat), { lands: false });
    else if (kind !== "turnover") {
      for (const card of faceUp().filter((each) => cards.includes(each.dataset.card))) {
        fly(card, handOf(seat), boxOf(card));
      }
    }
  }
});

// My own cards, from wherever each was a moment ago.
when("updated", (before) => {
  if (prefersStillness() || before.version === undefined || before.version === table.version)
    return;
  for (const card of faceUp()) {
    const [was, zone] = [earlier.get(card.dataset.card), zoneOf(card)];
    if (was?.zone === zone || (zone !== "hand" && was?.zone !== "hand")) continue;
    fly(card, was?.box ?? boxOf($("#stock")), boxOf(card));
  }
});
