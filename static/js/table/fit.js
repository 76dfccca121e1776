// Fits the melds, the score sheet and the names whenever they or their room change.

import { fitNames } from "../short_names.js";
import { $, $$ } from "../page.js";
import { fitScoreSheets } from "../score_sheet.js";
import "./body_classes.js";
import { fitLastTurns } from "./last_turns.js";
import { fitMelds } from "./melds.js";
import { when } from "./state.js";
import "./meld_dialog.js";

export function fit() {
  fitMelds();
  fitScoreSheets();
  fitNames();
  fitLastTurns();
}

when("updated", fit);
const resizes = new ResizeObserver(fit);
for (const box of $$(".felt, #result-screen")) resizes.observe(box);
// Fitting can resize these, which an observer may not do in the frame that it was called in.
const laterResizes = new ResizeObserver(() => requestAnimationFrame(fit));
for (const box of $$(".alerts, #set-aside, #scores-sheet")) laterResizes.observe(box);

// On a felt that must scroll, an alert and my own melds come before the other seats.
const showFoot = () => ($(".felt").scrollTop = $(".felt").scrollHeight);
const crowding = new ResizeObserver(() => requestAnimationFrame(showFoot));
for (const box of $$(".felt, .alerts, .ours, #set-aside")) crowding.observe(box);
