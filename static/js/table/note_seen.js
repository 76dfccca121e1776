// Notes every card that the table shows, for the shuffle check.

import { $, $$, cardsIn } from "../page.js";
import { fact, noteFacts } from "../seen_facts.js";
import { code, table, when } from "./state.js";

// No move that shows a new card can be undone, whatever the server says of it.
const SETTLED = ["draw", "take", "discard", "replace", "turnover", "turnup", "bury", "foot"];

/** An undone move gives up its number, so such a line is not noted yet. */
const mayBeUndone = (line) =>
  line?.matches("[data-undoable]") && !SETTLED.includes(line.dataset.kind);

function noteSeal() {
  const { seal, terms } = $("#seal [data-seal]")?.dataset ?? {};
  if (terms) noteFacts(code, table.deal, [fact.seal(seal), fact.terms(terms)]);
}

function noteCards() {
  const list = $("#moves ol");
  if (!list) return;
  const lines = $$("li", list);
  const step = lines.at(-1)?.value ?? 0;
  while (table.live && mayBeUndone(lines.at(-1))) lines.pop();
  const facts = lines.map(({ value, dataset: { seat, kind, size = 1, cards } }) =>
    fact.event(value, seat, kind, size, cards.split(" ")),
  );
  if (step === (lines.at(-1)?.value ?? 0)) {
    const hand = cardsIn("#hand");
    facts.push(fact.pile(step, cardsIn("#discard")));
    if (hand.length) facts.push(fact.hand(step, table.me, hand));
  }
  noteFacts(code, list.dataset.deal, facts);
}

when("updated", () => {
  noteSeal();
  noteCards();
});
