// What some of my cards can do, from the plays that the server listed with my hand.

import { $, $$ } from "../page.js";
import { kindOf } from "./cards.js";

const NO_PLAYS = '{"melds": [], "layoffs": [], "barred": [], "undo": false}';

export const plays = () => JSON.parse($("#hand").dataset.plays ?? NO_PLAYS);

export function optionsFor(cards) {
  const { melds, layoffs, barred } = plays();
  const includesThem = (group) => cards.length > 0 && cards.every((card) => group.includes(card));
  const isThem = (group) => group.length === cards.length && includesThem(group);
  return {
    meld: melds.find(isThem),
    partOfMeld: melds.some(includesThem),
    // By meld number, each in an order that works.
    layoffs: new Map(layoffs.filter(([, group]) => isThem(group))),
    discard: "plays" in $("#hand").dataset && cards.length === 1 && !barred.includes(cards[0]),
  };
}

export const meldElement = (number) => $(`.felt [data-meld="${number}"]`);

export function describeMeld(number) {
  const meld = meldElement(number);
  const owner = $(".name bdi", meld.closest(".seat"))?.textContent;
  const kind = kindOf($$(".card", meld).map((card) => card.dataset.card));
  return owner ? `\u2068${owner}\u2069’s ${kind}` : `your ${kind}`;
}
