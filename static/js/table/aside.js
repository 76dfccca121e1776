// Groups of my cards that wait to go down together. Only this browser knows of them.

import { $, $$, on } from "../page.js";
import { ghostOf, labelOf } from "./cards.js";
import { cardElement, cardOf, held, keysFor, select, selection } from "./hand.js";
import { sentences, table, when } from "./state.js";

const area = $("#set-aside");
const undoLabel = $("#undo span")?.textContent;
let groups = [];

export const isAside = (key) => groups.flat().includes(key);
export const anyAside = () => groups.length > 0;
export const asideText = () => groups.map((keys) => keys.map(cardOf).join(" ")).join("/");

/** These groups of cards replace whatever was aside. Nothing stays selected. */
export function setAside(wanted) {
  let left = [...new Set([...groups.flat(), ...selection(), ...held()])];
  groups = wanted.map((cards) => {
    const keys = keysFor(cards, left);
    left = left.filter((key) => !keys.includes(key));
    return keys;
  });
  draw();
  select([]);
}

export function putBack(place = groups.length - 1) {
  groups.splice(place, 1);
  draw();
  select(selection());
}

function picture(card) {
  const copy = ghostOf(card);
  copy.classList.remove("ghost");
  return copy;
}

function draw() {
  if (!area) return;
  const buttons = groups.map((keys) => {
    const button = document.createElement("button");
    const cards = Object.assign(document.createElement("span"), { className: "spread" });
    cards.append(...keys.map((key) => picture(cardElement(key))));
    button.append(cards, document.createElement("small"));
    button.ariaLabel = `${sentences.putBack}: ${keys.map((key) => labelOf(cardOf(key))).join(" ")}`;
    return button;
  });
  $(".groups", area).replaceChildren(...buttons);
  area.hidden = !anyAside();
  document.body.classList.toggle("has-aside", anyAside());
  $("#undo span").textContent = anyAside() ? sentences.putBack : undoLabel;
}

/** What the server says of each group: its points, and whether the pile's card joins it. */
export function annotate(notes) {
  if (!area || !notes) return;
  for (const [place, button] of $$("button", area).entries()) {
    const { points, fromPile } = notes[place];
    $("small", button).textContent = points;
    $(".from-pile", button)?.remove();
    if (!fromPile) continue;
    const top = picture($("#discard [data-card]"));
    top.classList.add("from-pile");
    top.title = sentences.fromPile;
    $(".spread", button).prepend(top);
  }
}

on("click", "#set-aside button", (button) => putBack($$("button", area).indexOf(button)));

when("updated", (before) => {
  if (before.version === table.version) return;
  groups = [];
  draw();
});
