// A folded run opens to show every card. With cards selected, a tap on it is a lay-off instead.

import { $, on } from "../page.js";
import { table, when } from "./state.js";

const dialog = Object.assign(document.createElement("dialog"), {
  id: "run-dialog",
  innerHTML: `<h2 id="run-heading">The whole run</h2>
    <div class="unfolded"></div>
    <form method="dialog" class="inline"><button class="button green">Close</button></form>`,
});
dialog.setAttribute("aria-labelledby", "run-heading");
document.body.append(dialog);

let opened;

function showCards() {
  const cards = [...document.getElementById(opened).children].map((card) => card.cloneNode(true));
  for (const card of cards) delete card.dataset.card;
  $(".unfolded", dialog).replaceChildren(...cards);
}

on("click", ".felt .meld.folded", (meld, { detail: taps }) => {
  // The first tap of two may have laid off.
  if (taps > 1 || $('#hand [aria-pressed="true"]')) return;
  opened = meld.id;
  showCards();
  dialog.showModal();
});

when("updated", (before) => {
  if (!dialog.open) return;
  if (before.live === table.live && document.getElementById(opened)) showCards();
  else dialog.close();
});
