// Shows advice for the selected cards, and lights up where they can go.

import { $, $$ } from "../page.js";
import { annotate, anyAside } from "./aside.js";
import { withChips } from "./cards.js";
import { selection } from "./hand.js";
import { ask, knownAnswer, offerAt } from "./offers.js";
import { emit, sentences, table, when } from "./state.js";

/** The player's new melds go here. */
export const FELT = ":is(#melds-0, .ours, #melds)";

// A small screen has no room for these buttons, and their piles stand in.
const PILES = { draw: "stock", take: "discard" };

export function spotElement(spot) {
  const element = spot === "felt" ? $(FELT) : $(`.board [data-spot="${spot}"]`);
  return spot in PILES && !element?.offsetWidth ? spotElement(PILES[spot]) : element;
}

export function advise(sentence, { refusal = false } = {}) {
  const advice = $("#advice");
  if (advice.textContent !== sentence) advice.replaceChildren(...withChips(sentence));
  advice.classList.toggle("refusal", refusal);
}

export function light(answer) {
  for (const element of $$(".board [data-spot]")) {
    const offer = offerAt(answer, element.dataset.spot);
    if (element.matches(".button")) {
      // Not `disabled`: a button that cannot act yet still says why when pressed.
      element.setAttribute("aria-disabled", !offer);
      element.dataset.label ??= element.textContent;
      element.textContent = offer?.label ?? element.dataset.label;
    } else if (element.classList.toggle("accepts", Boolean(offer))) {
      element.dataset.label = offer.label;
    }
  }
  spotElement("felt").classList.toggle("accepts", Boolean(offerAt(answer, "felt")));
  showGauge(answer);
  annotate(answer?.aside);
  emit("lit", answer);
}

function star(cards) {
  for (const element of $$("#hand > .card")) {
    if (!element.classList.toggle("starred", cards.includes(element.dataset.card))) continue;
    if (document.body.matches(".has-hints")) element.title = sentences.winsAJoker;
  }
}

function showGauge(answer) {
  const [after, track] = [$("#gauge-after"), $("#gauge .track")];
  if (after) after.textContent = answer?.gauge ?? "";
  if (!track || !answer) return;
  const { gauge = 0, adding = 0 } = answer;
  $("#gauge-now").textContent = gauge;
  $("#gauge-adding").textContent = adding ? `+${adding}` : "";
  track.style.setProperty("--now", gauge / track.dataset.limit);
  track.style.setProperty("--then", (gauge + adding) / track.dataset.limit);
}

let latest;

/** Answers at once from what is known, and again if the server had to be asked. */
export async function guide({ quietly = false } = {}) {
  const [keys, mine] = [selection(), {}];
  const known = knownAnswer(keys);
  latest = mine;
  light(known);
  $("#undo")?.setAttribute("aria-disabled", !$("#hand").dataset.undo && !anyAside());
  $("#hint").setAttribute("aria-disabled", !table.myTurn);
  if (!quietly) {
    for (const element of $$(".hinted")) element.classList.remove("hinted");
    advise(known?.advice ?? "");
  }
  if (known || !table.myTurn) return;
  const answer = await ask(keys);
  if (latest !== mine) return;
  light(answer);
  if (!$("#advice").textContent) advise(answer?.advice ?? "");
}

when("selection", () => guide());
// A chat line or someone coming online leaves a refusal or a hint where it is.
when("updated", (before) => {
  star(knownAnswer([])?.starred ?? []);
  guide({ quietly: before.version === table.version });
});
