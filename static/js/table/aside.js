// Holds the groups of cards set aside to be melded together. Only this browser knows of them.

import { $, $$, on } from "../page.js";
import { ghostOf, labelOf, nameTag, unnamed } from "./cards.js";
import { cardElement, held, keysFor, leaveOut, select, selection } from "./hand.js";
import { sentences, table, when } from "./state.js";

const SMALLEST_MELD = 3;

const area = $("#set-aside");
const undoLabel = $("#undo span")?.textContent;
// Each has its cards as the server wrote them, with any jokers named, and their keys.
let groups = [];

export const keysAside = () => groups.flatMap((group) => group.keys);
export const isAside = (key) => keysAside().includes(key);
export const anyAside = () => groups.length > 0;
export const asideText = () => groups.map((group) => group.cards.join(" ")).join("/");

/** These groups of cards replace whatever was aside. Nothing stays selected. */
export function setAside(wanted, chosen = selection()) {
  let left = [...new Set([...keysAside(), ...chosen, ...held()])];
  groups = wanted.map((cards) => {
    const keys = keysFor(cards.map(unnamed), left);
    left = left.filter((key) => !keys.includes(key));
    return { cards, keys };
  });
  draw();
  select([]);
}

export function putBack(index = groups.length - 1) {
  groups.splice(index, 1);
  draw();
  select(selection());
}

function picture(element, card = "") {
  const copy = ghostOf(element);
  copy.append(nameTag(card));
  copy.classList.remove("ghost");
  return copy;
}

function draw() {
  if (!area) return;
  if (anyAside() || !area.hidden) leaveOut(keysAside());
  const buttons = groups.map(({ cards, keys }) => {
    const button = document.createElement("button");
    const spread = Object.assign(document.createElement("span"), { className: "spread" });
    spread.append(...keys.map((key, index) => picture(cardElement(key), cards[index])));
    button.append(spread, document.createElement("small"));
    button.ariaLabel = `${sentences.putBack}: ${cards.map(labelOf).join(" ")}`;
    return button;
  });
  $(".groups", area).replaceChildren(...buttons);
  area.hidden = !anyAside();
  document.body.classList.toggle("has-aside", anyAside());
  if (undoLabel) $("#undo span").textContent = anyAside() ? sentences.putBack : undoLabel;
}

/** Shows each group's points, and whether the pile's card joins it, as the server says. */
export function annotate(notes) {
  if (!area || !notes) return;
  for (const [index, button] of $$("button", area).entries()) {
    const { points, fromPile } = notes[index];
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

let heldBefore = [];

// Groups wait through a draw or a partner's answer, until a card is played or a new turn begins.
when("updated", (before) => {
  const hasPlayed = !heldBefore.every(cardElement);
  heldBefore = held();
  if (before.version === table.version) return;
  const isOver = hasPlayed || table.phase === "draw";
  // A pair was a group only with the pile's card.
  groups = isOver ? [] : groups.filter((group) => group.keys.length >= SMALLEST_MELD);
  draw();
});
