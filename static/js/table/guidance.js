// The prompt's answer to a selection, and which places and buttons light up.

import { $, $$ } from "../page.js";
import { withChips } from "./cards.js";
import { selection } from "./hand.js";
import { ask, knownAnswer, offerAt } from "./offers.js";
import { table, when } from "./state.js";

export const placeElement = (place) =>
  place === "felt" ? $("#melds-0") : $(`.board [data-place="${place}"]`);

export function advise(sentence, { refusal = false } = {}) {
  const advice = $("#advice");
  if (advice.textContent !== sentence) advice.replaceChildren(...withChips(sentence));
  advice.classList.toggle("refusal", refusal);
}

export function light(answer) {
  for (const element of $$(".board [data-place]")) {
    const accepts = Boolean(offerAt(answer, element.dataset.place));
    // Not `disabled`: a button that cannot act yet still says why when pressed.
    if (element.matches(".button")) element.setAttribute("aria-disabled", !accepts);
    else element.classList.toggle("accepts", accepts);
  }
  placeElement("felt").classList.toggle("accepts", Boolean(offerAt(answer, "felt")));
  const after = $("#gauge-after");
  if (after) after.textContent = answer?.gauge ?? "";
}

let latest;

/** Answers at once from what is known, and again if the server had to be asked. */
export async function guide({ quietly = false } = {}) {
  const [keys, mine] = [selection(), {}];
  const known = knownAnswer(keys);
  latest = mine;
  light(known);
  $("#undo")?.setAttribute("aria-disabled", !$("#hand").dataset.undo);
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
when("updated", (before) => guide({ quietly: before.version === table.version }));
