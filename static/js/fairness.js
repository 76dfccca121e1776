// Checks a finished deal's shuffle against what this browser itself saw and sent.
// Its verdicts, faults and gaps are keys, which parts/proof_words.html puts into words.

import { ReplayedDeal, Misdeal } from "./dealer.js";
import { $, $$, cardsIn } from "./page.js";
import { sha256 } from "./sha256.js";
import { fact, note, notesOn } from "./seen_facts.js";

// What can happen before anyone has seen their hand.
const OF_THE_DEALING = ["turnup", "replace"];
// What puts a card in a hand from where nobody saw it.
const DRAWS = ["draw", "replace", "foot"];

function readEvent(text) {
  const [seat, kind, size, ...cards] = text.split(" ");
  return [Number(seat), kind, Number(size), cards];
}

/** Returns what an honest table showed of moves that were then taken back. */
function unmadeFacts(proof, terms, events, line) {
  const [kept, ...unmade] = line.split(",");
  const deal = new ReplayedDeal(proof, terms);
  for (const event of events.slice(0, Number(kept))) deal.follow(...event);
  const [drawers, unseen] = [new Set(), new Set()];
  for (const [seat, kind, ...rest] of unmade.map(readEvent)) {
    deal.follow(seat, kind, ...rest);
    // A draw that a person saw is final, or a server could deal them another card.
    if (DRAWS.includes(kind)) drawers.add(seat);
    for (const each of drawers) unseen.add(fact.hand(deal.step, each, deal.hands[each]));
  }
  return [...deal.facts].filter((each) => !unseen.has(each));
}

function demand(holds, fault) {
  if (!holds) throw new Misdeal(fault);
}

/** Returns what this browser missed, if anything. Throws if anything does not fit. */
function check(proof, { facts, shares: sent }, shown) {
  const [terms, shares] = [JSON.parse(proof.terms), proof.cut.split(".")];
  demand(sha256(proof.secret) === proof.seal, "false-seal");
  demand(shares.length === terms.bots.length, "uneven-cut");
  demand(!shares.some((share, seat) => share && terms.bots[seat]), "bot-cut");

  const deal = new ReplayedDeal(proof, terms);
  demand(deal.deck.join(" ") === proof.deck, "other-deck");
  let dealt;
  const events = proof.events.split(",").map(readEvent);
  for (const [seat, kind, ...rest] of events) {
    if (!OF_THE_DEALING.includes(kind)) dealt ??= deal.hands.map((hand) => [...hand]);
    deal.follow(seat, kind, ...rest);
  }

  const truths = new Set([fact.seal(proof.seal), fact.terms(proof.terms), ...deal.facts]);
  for (const [seat, share] of shares.entries()) truths.add(fact.share(seat, share));
  const lines = proof.unmade ? proof.unmade.split(";") : [];
  const unmade = new Set(lines.flatMap((line) => unmadeFacts(proof, terms, events, line)));
  const isUntrue = (each) => !truths.has(each) && !unmade.has(each);
  const untrue = facts.filter(isUntrue).map((each) => each.split(" ")[0]);
  // A dropped share makes every card wrong too, and may have been noted after them.
  demand(!untrue.length, `false-${untrue.includes("share") ? "share" : untrue[0]}`);
  for (const [kind, seat, cards] of shown) {
    demand(truths.has(fact[kind](deal.step, seat, cards)), "false-showdown");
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
  const shown = ["hand", "foot"].flatMap((kind) =>
    $$(`[data-${kind}-of]`, element.parentElement).map((row) => [
      kind,
      row.getAttribute(`data-${kind}-of`),
      cardsIn(kind === "hand" ? ".own" : ":scope", row),
    ]),
  );
  try {
    const gap = check(element.dataset, notes, shown);
    return gap ? ["partial", `missed-${gap}`] : ["verified", ""];
  } catch (error) {
    const fault = error instanceof Misdeal ? error.message : "unreadable";
    note(code, number, { fault });
    return ["failed", fault];
  }
}

export function checkProofs() {
  for (const element of $$("[data-proof]:not([data-verdict])")) {
    const [verdict, why] = judge(element);
    element.dataset.verdict = verdict;
    const worded = (key) => $("template", element).getAttribute(`data-${key}`);
    $("a", element).textContent = worded(verdict);
    $("span", element).textContent = worded(why);
    if (verdict === "failed") {
      element.setAttribute("role", "alert");
      element.closest("#result, main").prepend(element);
    }
  }
}
