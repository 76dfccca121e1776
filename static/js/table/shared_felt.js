// Sizes the spread pile and the melds, which share the felt. It runs before main.js, so that its
// cards are in place before anything points at them or flies to them.

import { $, $$ } from "../page.js";
import { depth } from "./depth.js";
import "./hand.js";
import "./fit.js";
import "./digging.js";
import { table, when } from "./state.js";

const [felt, pile, melds] = [".shared", "#discard", "#melds"].map((selector) => $(selector));

// In pixels, from the roomiest. The pile has whole cards, or tiles that show only rank and suit.
const LOOKS = [
  { meld: 74, card: 88 },
  { meld: 62, card: 76 },
  { meld: 52, card: 64 },
  { meld: 44, card: 56 },
  { meld: 44, tile: [44, 52] },
  { meld: 36, tile: [44, 44] },
  { meld: 32, tile: [34, 44] },
  { meld: 30, tile: [28, 40] },
  { meld: 30, tile: [24, 34] },
  { meld: 30, tile: [19, 29] },
];
// Where the melds must scroll whatever is done, the pile shrinks no further than it has to.
const CROWDED = LOOKS.slice(-2);
const FEWEST_ACROSS = 5.5;
const MOST_ROWS_OF_WHOLE_CARDS = 2;

const fits = (box) =>
  box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth;
const rows = () => new Set($$(".card", pile).map((card) => card.offsetTop)).size;

function show({ meld, card, tile }) {
  const zoom = card ? getComputedStyle(felt).getPropertyValue("--zoom") || 1 : 1;
  felt.style.setProperty("--meld-card", `${meld * zoom}px`);
  felt.style.setProperty("--pile-card", `${(card ?? 44) * zoom}px`);
  pile.classList.toggle("in-tiles", Boolean(tile));
  if (!tile) return;
  pile.style.setProperty("--tile-width", `${tile[0]}px`);
  pile.style.setProperty("--tile-height", `${tile[1]}px`);
}

function suits(look) {
  if (look.card * FEWEST_ACROSS > felt.clientWidth) return false;
  show(look);
  return fits(pile) && fits(melds) && (look.tile || rows() <= MOST_ROWS_OF_WHOLE_CARDS);
}

function holdsThePile(look) {
  show(look);
  return fits(pile);
}

let fittedWidth;

function fit() {
  // A longer prompt must not move the pile under the finger.
  if (depth && felt.clientWidth === fittedWidth) return;
  fittedWidth = felt.clientWidth;
  const [pileTop, meldsTop] = [pile.scrollTop, melds.scrollTop];
  if (!LOOKS.some(suits)) CROWDED.some(holdsThePile);
  for (const box of [pile, melds]) box.classList.toggle("scrolling", !fits(box));
  [pile.scrollTop, melds.scrollTop] = [pileTop, meldsTop];
}

when("updated", (before) => {
  fit();
  if (before.version !== table.version) pile.scrollTop = pile.scrollHeight;
});
const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
for (const box of [felt, $(".alerts")]) resizes.observe(box);
