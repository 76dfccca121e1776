// Shows the lesson's next cue, and points at its cards and then at its spot.

import { $, $$ } from "../page.js";
import { isAside } from "./aside.js";
import { cardAt, depth } from "./depth.js";
import { advise, spotElement } from "./guidance.js";
import { cardElement, held, keysFor, select, selection } from "./hand.js";
import { when } from "./state.js";

const keysOf = (cue) => keysFor(cue.dataset.cards.split(" "));
const stillToPlay = (cue) => keysOf(cue).filter((key) => !isAside(key));

/** Finds the cue to show. All but the last set a group aside, which only the page knows. */
function currentCue() {
  const cues = $$("[data-cue]");
  return cues.find((cue) => stillToPlay(cue).length) ?? cues.at(-1);
}

/** Returns what to tap next, and the kind of slip that this would mend, if any. */
function nextTaps(cue) {
  const [wanted, inStep] = [stillToPlay(cue), $$("[data-cue]").flatMap(keysOf)];
  if (held().some((key) => isAside(key) && !inStep.includes(key))) return [[$("#undo")], "aside"];
  const strays = wanted.length ? selection().filter((key) => !wanted.includes(key)) : [];
  if (strays.length) return [strays.map(cardElement), "selected"];
  const deep = Number(cue.dataset.depth);
  if (deep && deep !== depth) return [[cardAt(deep)]];
  const missing = wanted.filter((key) => !selection().includes(key));
  return [missing.length ? missing.map(cardElement) : [spotElement(cue.dataset.cue)]];
}

function point() {
  const cue = currentCue();
  const [targets, slip] = cue ? nextTaps(cue) : [[]];
  const pointed = targets.map((element) => element.closest("button"));
  for (const element of new Set([...$$("[data-pointed]"), ...pointed])) {
    element.toggleAttribute("data-pointed", pointed.includes(element));
  }
  for (const each of $$("[data-cue]")) each.hidden = each !== cue;
  for (const each of $$("[data-slip]")) each.hidden = each.dataset.slip !== slip;
}

// Cards that the lesson did not ask for go back, so that the next tap starts afresh.
when("refused", (reason) => {
  const cue = currentCue();
  if (!reason || !cue) return;
  select(selection().filter((key) => stillToPlay(cue).includes(key)));
  advise(reason, { refusal: true });
});
when("updated", point);
when("selection", point);
point();
