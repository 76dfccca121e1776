// Deals from a secret and a cut, and follows a deal's events card by card. It trusts no hand,
// pile or draw that the server named.

import { sha256 } from "./sha256.js";
import { fact } from "./seen_facts.js";

const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const TO_THE_PILE = ["discard", "knock"];

/** A failed check. Its message is the key of a sentence in parts/proof_words.html. */
export class Misdeal extends Error {}

function shuffled(cards, { secret, cut }, stockEnds) {
  const copies = {};
  const keyed = cards.map((card) => {
    copies[card] = (copies[card] ?? 0) + 1;
    const name = copies[card] > 1 ? `${card}#${copies[card]}` : card;
    return sha256(`${secret}:${cut}:${stockEnds}:${name}`) + card;
  });
  return keyed.sort().map((key) => key.slice(-2));
}

function takeOut(cards, card) {
  if (!cards.includes(card)) throw new Misdeal("not-held");
  cards.splice(cards.indexOf(card), 1);
}

export class ReplayedDeal {
  /** Everything that an honest table could have shown. */
  facts = new Set();
  step = 0;
  stockEnds = 0;

  constructor(shuffle, terms) {
    const { dealer, bots, handSize, reshuffles, packs = 1, jokers = 0, upcards = 1 } = terms;
    const pack = PACK.filter((card) => !terms.without?.includes(card));
    const cards = [...Array(packs).fill(pack).flat(), ...Array(jokers).fill("JK")];
    Object.assign(this, { shuffle, reshuffles, deck: shuffled(cards, shuffle, 0) });
    this.neverHeld = terms.neverHeld ?? [];
    this.stock = [...this.deck];
    this.hands = this.dealRound(handSize, bots.length, dealer);
    this.feet = this.dealRound(terms.footSize ?? 0, bots.length, dealer);
    this.pile = this.draw(upcards);
    this.notePosition();
  }

  /** Deals so many cards to each seat, one at a time from the dealer's left. */
  dealRound(size, seats, dealer) {
    const dealt = Array.from({ length: seats }, () => []);
    for (let index = 0; index < size * seats; index++) {
      dealt[(dealer + 1 + index) % seats].push(...this.draw(1));
    }
    return dealt;
  }

  follow(seat, kind, size, cards) {
    const shown = this.move(seat, kind, size, cards);
    if (shown.join() !== cards.join()) throw new Misdeal("other-pile");
    this.facts.add(fact.event(++this.step, seat, kind, size, cards));
    this.notePosition();
  }

  /** Gives the cards that the event should have named. */
  move(seat, kind, size, cards) {
    const hand = this.hands[seat];
    switch (kind) {
      case "draw":
        hand.push(...this.draw(size));
        return [];
      case "take":
        hand.push(...this.pile.splice(-size));
        return hand.slice(-Math.min(size, cards.length || 1));
      case "foot":
        if (hand.length || !size || size !== this.feet[seat].length)
          throw new Misdeal("other-foot");
        hand.push(...this.feet[seat].splice(0));
        return [];
      case "turnup":
        this.pile.push(...this.draw(cards.length));
        return this.pile.slice(-cards.length);
      case "bury":
        return this.pile.splice(-1);
      case "turnover":
        this.turnPileOver();
        return this.pile;
      case "replace":
        if (!cards.every((card) => this.neverHeld.includes(card))) {
          throw new Misdeal("replaced");
        }
        hand.push(...this.draw(cards.length));
    }
    for (const card of cards) takeOut(hand, card);
    if (TO_THE_PILE.includes(kind)) this.pile.push(...cards);
    if (kind === "swap") hand.push("JK");
    return cards;
  }

  draw(count) {
    if (this.stock.length < count) throw new Misdeal("no-stock");
    return this.stock.splice(0, count);
  }

  turnPileOver() {
    if (this.stock.length) throw new Misdeal("early-turnover");
    this.stockEnds++;
    this.stock = this.reshuffles ? shuffled(this.pile, this.shuffle, this.stockEnds) : this.pile;
    this.pile = this.draw(1);
  }

  notePosition() {
    // A table shows the top card, or spreads them all.
    this.facts.add(fact.pile(this.step, this.pile.slice(-1))).add(fact.pile(this.step, this.pile));
    for (const [seat, hand] of this.hands.entries()) {
      this.facts.add(fact.hand(this.step, seat, hand));
      this.facts.add(fact.foot(this.step, seat, this.feet[seat]));
    }
  }
}
