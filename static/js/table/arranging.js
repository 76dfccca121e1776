// Lets the host swap two seats in the waiting room: one press picks a seat, and the next its place.

import { $, $$, on } from "../page.js";
import { path, when } from "./state.js";

let picked;

function pick(button) {
  picked = button && { id: button.id, seat: button.value, seating: button.dataset.seating };
  for (const each of $$("#room .swap")) each.ariaPressed = String(each === button);
}

on("click", "#room .swap", (button) => {
  const first = picked;
  pick(first ? undefined : button);
  if (!first || first.id === button.id) return;
  const values = { seat: first.seat, with: button.value, seating: first.seating };
  htmx.ajax("POST", `${path}swap-seats/`, { source: $(".waiting-room"), values, swap: "none" });
});

on("keydown", "#room", (_, { key }) => key === "Escape" && pick());

// A choice outlasts any update but one that changes who sits where.
when("updated", () => {
  const button = picked && document.getElementById(picked.id);
  pick(button && button.dataset.seating === picked.seating ? button : undefined);
});
