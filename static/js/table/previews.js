// Shows on the felt what the selection would do: the pips it would fill, and the cards it borrows.

import { $, $$ } from "../page.js";
import { when } from "./state.js";

function markPips(adding) {
  for (const [index, pip] of $$("#melds-0 .pips i:not(.full)").entries()) {
    pip.classList.toggle("coming", index < adding);
  }
}

/** Marks the cards about to be borrowed, and those that just were. */
function markBorrowed(coming) {
  for (const meld of $$(".felt .meld")) {
    const names = [...coming, ...(meld.dataset.borrowed?.split(" ") ?? [])];
    for (const card of $$(".card", meld)) {
      card.classList.toggle("borrowed", names.includes(card.dataset.card));
    }
    $(".borrowed-tag", meld)?.remove();
    const tag = $("#borrowed-tag").content.cloneNode(true);
    $(".borrowed", meld)?.append(tag);
    if ($(".borrowed-tag", meld)) meld.setAttribute("aria-description", borrowedIn(meld));
    else meld.removeAttribute("aria-description");
  }
}

function borrowedIn(meld) {
  const cards = $$(".borrowed", meld).map((card) => card.ariaLabel);
  return `${$(".borrowed-tag", meld).textContent}: ${cards.join(", ")}`;
}

when("lit", (answer) => {
  markPips(answer?.adding ?? 0);
  markBorrowed(answer?.borrowed ?? []);
});
