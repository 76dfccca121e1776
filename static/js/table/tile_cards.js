// Draws the cards of each side's melds. The server sends only their names, because a band with a
// hundred faces would be pushed whole at every meld.

import { $, $$ } from "../page.js";
import { when } from "./state.js";

const { content, dataset } = $("#faces");
const names = dataset.pack.split(" ");

function faceOf(card) {
  const face = content.children[names.indexOf(card)].cloneNode(true);
  face.dataset.card = card;
  return face;
}

when("updated", () => {
  for (const holder of $$(".band [data-laid]:empty")) {
    holder.append(...holder.dataset.laid.split(" ").map(faceOf));
  }
});
