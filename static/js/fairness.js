// Checks a finished deal's shuffle against what this browser itself saw and sent.

import { $, $$ } from "./page.js";
import { sha256 } from "./sha256.js";
import { recall, remember } from "./storage.js";

const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const HEADINGS = {
  verified: "Shuffle verified",
  partial: "Deck matches its seal",
  failed: "Shuffle check failed",
};

export const witnessed = (code, deal) => recall(`${code}:deal:${deal}`, {});

/** The first thing seen stands, so that nothing sent later can replace it. */
export function witness(code, deal, facts) {
  const known = witnessed(code, deal);
  if (Object.keys(facts).some((fact) => !(fact in known))) {
    remember(`${code}:deal:${deal}`, { ...facts, ...known });
  }
  return witnessed(code, deal);
}

export function newShare() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function shuffled(secret, cut) {
  const keyed = PACK.map((card) => sha256(`${secret}:${cut}:0:${card}`) + card);
  return keyed.sort().map((key) => key.slice(-2));
}

function handOf(seat, deck, { dealer, bots, handSize }) {
  const dealt = deck.slice(0, handSize * bots.length);
  return dealt.filter((_, place) => (Number(dealer) + 1 + place) % bots.length === seat);
}

const sameCards = (some, others) => [...some].sort().join() === [...others].sort().join();

function judge(proof) {
  const seen = witnessed(proof.code, proof.number);
  const seal = sha256(proof.secret);
  const shares = proof.cut.split(".");
  const deck = shuffled(proof.secret, proof.cut);
  const hasMyShare = Boolean(seen.share) && shares[seen.seat] === seen.share;

  if (seal !== proof.seal || seal !== (seen.seal ?? seal))
    return ["failed", "The secret does not fit the seal."];
  if (deck.join(" ") !== proof.deck) return ["failed", "The deck is not the one that was sealed."];
  if (shares.length !== proof.bots.length)
    return ["failed", "The cut is not one share for each seat."];
  if (shares.some((share, seat) => share && proof.bots[seat] === "1"))
    return ["failed", "A bot had a share in the cut."];
  if (seen.counted && !hasMyShare) return ["failed", "Your share is missing from the cut."];
  if (seen.hand && !sameCards(seen.hand, handOf(seen.seat, deck, proof))) {
    return ["failed", "You were dealt other cards than the deck gives."];
  }
  if (seen.seal && seen.hand && hasMyShare) return ["verified", ""];
  return ["partial", "This browser did not take part in the whole deal."];
}

export function checkProofs() {
  for (const element of $$("[data-proof]:not([data-verdict])")) {
    const [verdict, why] = judge(element.dataset);
    element.dataset.verdict = verdict;
    $("a", element).textContent = HEADINGS[verdict];
    $("span", element).textContent = why;
  }
}
