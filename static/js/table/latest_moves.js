// Works out which lines of the move list an update made, and which it took back.

import { $, $$ } from "../page.js";
import { when } from "./state.js";

export const latest = { made: [], unmade: [] };

let [deal, shown] = [undefined, []];

function moveIn(line) {
  const { seat, kind, cards, size = 1 } = line.dataset;
  return {
    line,
    // A move that is taken back gives up its number to the next one.
    name: [line.value, seat, kind, cards].join(),
    number: line.value,
    seat: Number(seat),
    kind,
    cards: cards.split(" "),
    size: Number(size),
  };
}

/** The list holds only the last round, so older lines come and go at its top with no move. */
const missingFrom = (others, moves) =>
  moves.filter(
    ({ name, number }) =>
      number >= (others[0]?.number ?? 0) && !others.some((other) => other.name === name),
  );

when("updated", (before) => {
  const [moves, listed] = [$$("#moves li").map(moveIn), $("#moves ol")?.dataset.deal];
  if (before.version === undefined) shown = moves;
  else if (listed !== deal) shown = [];
  latest.made = missingFrom(shown, moves);
  latest.unmade = missingFrom(moves, shown);
  [deal, shown] = [listed, moves];
});
