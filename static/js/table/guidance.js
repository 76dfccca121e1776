// The prompt's answer to a selection, and which targets and buttons light up.

import { $, $$ } from "../page.js";
import { kindOf, label, withChips } from "./cards.js";
import { held, selection } from "./hand.js";
import { describeMeld, optionsFor, plays } from "./options.js";
import { table, when } from "./state.js";

const PRESS = matchMedia("(pointer: coarse)").matches ? "Tap" : "Press";

export function advise(sentence, { refusal = false } = {}) {
  const advice = $("#advice");
  if (advice.textContent !== sentence) advice.replaceChildren(...withChips(sentence));
  advice.classList.toggle("refusal", refusal);
}

function adviceFor(cards, { meld, partOfMeld, layoffs, discard }) {
  if (table.phase !== "discard" || !cards.length) return "";
  const target =
    layoffs.size > 1 ? "a gold meld" : layoffs.size && describeMeld([...layoffs.keys()][0]);
  if (meld)
    return `That’s a ${kindOf(meld)}. ${PRESS} Meld to play it${target ? ", or lay it off" : ""}.`;
  if (cards.length > 1) {
    if (target) return `${PRESS} ${target} to lay these off.`;
    if (partOfMeld) return "Keep going: select the rest of the meld.";
    return "A meld is three or more of one rank, or in a row in one suit.";
  }
  const card = label(cards[0]);
  if (target) return `Lay off ${card} on ${target}${discard ? ", or discard it" : ""}.`;
  if (partOfMeld) return `Select the rest of its meld${discard ? `, or discard ${card}` : ""}.`;
  if (!discard) return `You just took ${card}, so discard a different card.`;
  return `${PRESS} Discard to throw ${card} and ${held().length > 1 ? "end your turn" : "go out"}.`;
}

export function lightTargets(cards) {
  const options = optionsFor(cards);
  for (const meld of $$(".felt .meld")) {
    meld.classList.toggle("accepts", options.layoffs.has(Number(meld.dataset.meld)));
  }
  $("#melds-0").classList.toggle("accepts", Boolean(options.meld));
  $("#stock")?.classList.toggle("accepts", table.phase === "draw");
  $("#discard")?.classList.toggle("accepts", table.phase === "draw" || options.discard);
  return options;
}

export function guide() {
  const cards = selection();
  const options = lightTargets(cards);
  const enabled = {
    meld: options.meld,
    throw: options.discard,
    undo: plays().undo,
    hint: table.myTurn,
  };
  // Not `disabled`: a button that cannot act yet still says why when pressed.
  for (const [id, can] of Object.entries(enabled)) $(`#${id}`).setAttribute("aria-disabled", !can);
  for (const element of $$(".hinted")) element.classList.remove("hinted");
  advise(adviceFor(cards, options));
}

when("selection", guide);
// A chat line or someone coming online leaves a refusal or a hint where it is.
when("updated", (before) =>
  before.version === table.version ? lightTargets(selection()) : guide(),
);
