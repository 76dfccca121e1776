// Keeps which card of a spread pile is touched. It is part of the selection.

import { $$ } from "../page.js";
import { emit, table, when } from "./state.js";

/** Counted from 1 at the top of the pile. It is 0 when no card is touched. */
export let depth = 0;

export const pileCards = () => $$("#discard [data-card]");
export const depthOf = (card) => pileCards().reverse().indexOf(card) + 1;
export const cardAt = (deep) => pileCards().reverse()[deep - 1];

export function touch(deep) {
  if (deep === depth) return;
  depth = deep;
  emit("selection");
}

when("updated", (before) => {
  if (before.version !== table.version) depth = 0;
});
