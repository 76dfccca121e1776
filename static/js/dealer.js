// Deals from a secret and a cut, and follows a deal's events card by card. It trusts no hand,
// pile or draw that the server named.

import { sha256 } from "./sha256.js";
import { fact } from "./witness.js";

const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

const TO_THE_PILE = ["discard", "knock"];

export class Misdeal extends Error {}

function shuffled(cards, { secret, cut }, stockEnds) {
  const keyed = cards.map((card) => sha256(`${secret}:${cut}:${stockEnds}:${card}`) + card);
  return keyed.sort().map((key) => key.slice(-2));
}

function takeOut(cards, card) {
  if (!cards.includes(card)) throw new Misdeal("A card was played that the deck did not give.");
  cards.splice(cards.indexOf(card), 1);
}

export class Deal {
  /** Everything that an honest table could have shown. */
  facts = new Set();
  step = 0;
  stockEnds = 0;

  constructor(shuffle, { dealer, bots, handSize, reshuffles }) {
    Object.assign(this, { shuffle, reshuffles, deck: shuffled(PACK, shuffle, 0) });
    this.stock = [...this.deck];
    this.hands = bots.map(() => []);
    for (let place = 0; place < handSize * bots.length; place++) {
      this.hands[(dealer + 1 + place) % bots.length].push(this.draw());
    }
    this.pile = [this.draw()];
    this.notePosition();
  }

  follow(seat, kind, cards) {
    const hand = this.hands[seat];
    if (kind === "draw") hand.push(this.draw());
    else if (kind === "take") hand.push(this.pile.pop());
    else if (kind === "turnover") this.turnPileOver();
    else for (const card of cards) takeOut(hand, card);
    if (TO_THE_PILE.includes(kind)) this.pile.push(...cards);

    const shown = { draw: [], take: hand.slice(-1), turnover: this.pile }[kind] ?? cards;
    if (shown.join() !== cards.join()) throw new Misdeal("The pile is not what the deck gives.");
    this.facts.add(fact.event(++this.step, seat, kind, cards));
    this.notePosition();
  }

  draw() {
    if (!this.stock.length) throw new Misdeal("A card was drawn from an empty stock.");
    return this.stock.shift();
  }

  turnPileOver() {
    if (this.stock.length) throw new Misdeal("The pile was turned over too soon.");
    this.stockEnds++;
    this.stock = this.reshuffles ? shuffled(this.pile, this.shuffle, this.stockEnds) : this.pile;
    this.pile = [this.draw()];
  }

  notePosition() {
    this.facts.add(fact.pile(this.step, this.pile.at(-1)));
    for (const [seat, hand] of this.hands.entries()) {
      this.facts.add(fact.hand(this.step, seat, hand));
    }
  }
}
