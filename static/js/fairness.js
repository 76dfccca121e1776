// Checks a finished deal's shuffle against what this browser itself saw and sent.

import { Deal, Misdeal } from "./dealer.js";
import { $, $$, cardsIn } from "./page.js";
import { sha256 } from "./sha256.js";
import { fact, note, notesOn } from "./witness.js";

const HEADINGS = {
  verified: "Shuffle verified",
  partial: "Deck matches its seal",
  failed: "Shuffle check failed",
};

// For a fact that was witnessed, and is not true of the deal.
const FAULTS = {
  seal: "The secret does not fit the seal.",
  terms: "The dealer or the way of dealing changed after the seal.",
  share: "Your share is missing from the cut.",
  event: "The moves in the proof are not the ones that you saw.",
  pile: "A card was turned up that the deck does not give.",
  hand: "You were given other cards than the deck gives.",
};

// What cannot be proved to a browser that was away for part of the deal.
const GAPS = {
  seal: "This browser never saw the seal, so it cannot tell when the deck was fixed.",
  cut: "Nobody cut, so this does not rule out that the site chose the deck.",
  share: "It was cut without this browser, which cannot rule out that the site chose the deck.",
  hand: "This browser did not see your hand as it was dealt.",
};

// What can happen before anyone has seen their hand.
const OF_THE_DEALING = ["turnup", "replace"];

function demand(holds, fault) {
  if (!holds) throw new Misdeal(fault);
}

/** What this browser missed, as a key of GAPS, if anything. Throws if anything does not fit. */
function check(proof, { facts, shares: sent }, handsShown) {
  const [terms, shares] = [JSON.parse(proof.terms), proof.cut.split(".")];
  demand(sha256(proof.secret) === proof.seal, FAULTS.seal);
  demand(shares.length === terms.bots.length, "The cut is not one share for each seat.");
  demand(!shares.some((share, seat) => share && terms.bots[seat]), "A bot had a share in the cut.");

  const deal = new Deal(proof, terms);
  demand(deal.deck.join(" ") === proof.deck, "The deck is not the one that was sealed.");
  let dealt;
  const events = proof.events.split(",").map((event) => event.split(" "));
  for (const [seat, kind, size, ...cards] of events) {
    if (!OF_THE_DEALING.includes(kind)) dealt ??= deal.hands.map((hand) => [...hand]);
    deal.follow(Number(seat), kind, Number(size), cards);
  }

  const truths = new Set([fact.seal(proof.seal), fact.terms(proof.terms), ...deal.facts]);
  for (const [seat, share] of shares.entries()) truths.add(fact.share(seat, share));
  for (const each of facts) demand(truths.has(each), FAULTS[each.split(" ")[0]]);
  for (const [seat, cards] of handsShown) {
    const isTrue = truths.has(fact.hand(deal.step, seat, cards));
    demand(isTrue, "A hand shown at the end is not the one that the deck gives.");
  }

  const sawDealtHand = (seat) =>
    events.some((_, step) => facts.includes(fact.hand(step, seat, dealt[seat])));
  const mine = [...shares.keys()].filter((seat) => shares[seat] === sent[seat]);
  if (!facts.includes(fact.seal(proof.seal))) return "seal";
  if (!mine.length) return shares.some(Boolean) ? "share" : "cut";
  return mine.some(sawDealtHand) ? "" : "hand";
}

function judge(element) {
  const { code, number } = element.dataset;
  const notes = notesOn(code, number);
  if (notes.fault) return ["failed", notes.fault];
  const rows = $$("[data-hand-of]", element.parentElement);
  const handsShown = rows.map((row) => [row.dataset.handOf, cardsIn(".own", row)]);
  try {
    const gap = check(element.dataset, notes, handsShown);
    return gap ? ["partial", GAPS[gap]] : ["verified", ""];
  } catch (error) {
    const fault = error instanceof Misdeal ? error.message : "The proof cannot be read.";
    note(code, number, { fault });
    return ["failed", fault];
  }
}

export function checkProofs() {
  for (const element of $$("[data-proof]:not([data-verdict])")) {
    const [verdict, why] = judge(element);
    element.dataset.verdict = verdict;
    $("a", element).textContent = HEADINGS[verdict];
    $("span", element).textContent = why;
    if (verdict === "failed") {
      element.setAttribute("role", "alert");
      element.closest("#result, main").prepend(element);
    }
  }
}
