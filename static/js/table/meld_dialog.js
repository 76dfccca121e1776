// A tap on a meld shows every card of it, enlarged. With cards selected, it is a lay-off instead.

import { $, $$, on } from "../page.js";
import { selection } from "./hand.js";
import { table, when } from "./state.js";

const dialog = $("#meld-dialog");
let opened;

function showCards() {
  const meld = document.getElementById(opened).cloneNode(true);
  const isCredited = meld.matches(".credited");
  for (const card of $$(".card", meld)) delete card.dataset.card;
  $(".unfolded", dialog).classList.toggle("credited", isCredited);
  $(".unfolded", dialog).replaceChildren(...(isCredited ? meld.children : $$(".card", meld)));
}

on("click", ".felt .meld:not(.accepts)", (meld, { detail: taps }) => {
  // The first tap of two may have laid off.
  if (taps > 1 || selection().length) return;
  opened = meld.id;
  showCards();
  dialog.showModal();
});

when("updated", (before) => {
  if (!dialog.open) return;
  if (before.live === table.live && document.getElementById(opened)) showCards();
  else dialog.close();
});
