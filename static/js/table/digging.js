// A touch on a spread pile shows what would come with that card, and what it would be laid with.
// It takes nothing: a button in the tray does, well away from the pile.

import { $, $$, on } from "../page.js";
import { cardAt, depth, depthOf, pileCards, touch } from "./depth.js";
import { cardElement, keysFor, selection, held } from "./hand.js";
import { table, when } from "./state.js";

const pile = $("#discard");

const mayDig = () => table.phase === "draw";

function reach(deep) {
  const within = Math.max(1, Math.min(pileCards().length, deep));
  touch(within);
  cardAt(within)?.focus();
}

function markPile(reachable) {
  const isHinted = document.body.matches(".has-hints:not(.in-lesson)");
  for (const [index, card] of pileCards().reverse().entries()) {
    const deep = index + 1;
    const canBeLaid = isHinted && reachable.includes(deep);
    const notes = [pile.dataset.depthIs.replace("{number}", deep)];
    if (canBeLaid) notes.push(pile.dataset.canBeLaid);
    card.classList.toggle("coming", deep <= depth);
    card.classList.toggle("reachable", canBeLaid);
    card.classList.toggle("covered", deep > 1);
    card.ariaPressed = mayDig() ? deep === depth : null;
    card.setAttribute("aria-description", notes.join(", "));
    // The pile is one stop for Tab, and the arrows go along it.
    card.tabIndex = deep === (depth || 1) ? 0 : -1;
  }
  pile.classList.toggle("touched", depth > 0);
  cardAt(depth)?.scrollIntoView({ block: "nearest" });
}

/** A card that the pile brings is used before its copy in the hand, unless that is selected. */
function markPartners(partners, targets) {
  const above = pileCards().filter((card) => depthOf(card) < depth);
  const found = partners.map((name) => {
    const [chosen, mine] = [selection(), held()].map((keys) => keysFor([name], keys)[0]);
    const brought = !chosen && above.find((card) => card.dataset.card === name);
    return brought || cardElement(chosen ?? mine);
  });
  for (const card of [...pileCards(), ...$$("#hand > .card")]) {
    card.classList.toggle("partner", found.includes(card));
  }
  for (const meld of $$("#melds .meld")) meld.classList.toggle("target", targets.includes(meld.id));
  $("#melds .target")?.scrollIntoView({ block: "nearest" });
}

let reachable = [];

when("lit", (answer) => {
  // The marks stay while the server is asked about a touch.
  if (answer || !mayDig()) reachable = answer?.reachable ?? [];
  markPile(reachable);
  markPartners(answer?.partners ?? [], answer?.targets ?? []);
});

// After a draw a tap on the pile is a discard, which play.js makes. The pile's shortcut never is.
pile.addEventListener("click", (event) => {
  const card = event.target.closest("[data-card]");
  const isShortcut = !card && !event.detail;
  if (mayDig() || isShortcut) event.stopPropagation();
  if (!mayDig()) return;
  if (card) touch(depthOf(card) === depth ? 0 : depthOf(card));
  else if (isShortcut) reach((depth % pileCards().length) + 1);
});

pile.addEventListener("keydown", (event) => {
  const deeper = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
  if (!deeper || event.altKey || event.ctrlKey || event.metaKey) return;
  event.stopPropagation();
  event.preventDefault();
  const deep = depthOf(event.target) + deeper;
  if (mayDig()) reach(deep);
  else cardAt(deep)?.focus();
});

on("keydown", "body", (_, { key }) => key === "Escape" && !$("dialog[open]") && touch(0));
