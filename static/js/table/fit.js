// Sizes each seat's melds to the box that the felt gives them, and fits names to theirs.

import { fitNames } from "../names.js";
import { $, $$ } from "../page.js";
import "./mirror.js";
import { sentences, when } from "./state.js";
import "./unfold.js";

// Widths of a card, in pixels.
const [NARROWEST, ROOMY_FROM, FOLD_BELOW, WIDEST, WIDEST_ON_A_TALL_FELT] = [20, 44, 46, 62, 74];
const TALL_FELT = 520;
const LOWEST_PLACEHOLDER = 36;
// A folded run shows its first card and its last two, with a few slivers between.
const [LONGEST_UNFOLDED, MOST_SLIVERS] = [4, 3];

/** What the stylesheets say of a box of melds. */
function measure(box) {
  const style = getComputedStyle(box);
  const read = (property) => parseFloat(style.getPropertyValue(property));
  return {
    width: box.clientWidth - 1,
    height: box.clientHeight - read("padding-top") - read("padding-bottom"),
    gap: read("column-gap"),
    rowGap: read("row-gap"),
    tallness: read("--tallness"),
    step: read("--step"),
    sliver: read("--sliver"),
    slot: read("--slot"),
  };
}

/** In widths of a card. */
function span(cards, folded, { step, sliver }) {
  if (!folded || cards <= LONGEST_UNFOLDED) return 1 + step * (cards - 1);
  return 1 + 2 * step + sliver * Math.min(MOST_SLIVERS, cards - 3);
}

/** The widest card with which melds of these spans fit, wrapping as flex items do. */
function widestCard(spans, most, { width, height, gap, rowGap, tallness }) {
  for (let card = most; card > NARROWEST; card--) {
    let [rows, used] = [1, -gap];
    for (const each of spans) {
      used += gap + each * card;
      if (used > width) [rows, used] = [rows + 1, each * card];
    }
    const fitsAcross = Math.max(...spans) * card <= width;
    if (fitsAcross && rows * (card * tallness + rowGap) - rowGap <= height) return card;
  }
  return NARROWEST;
}

function fitMelds(box, most) {
  const room = measure(box);
  box.classList.toggle("cramped", room.height < LOWEST_PLACEHOLDER);
  box.dataset.empty = sentences.meldsGoHere;
  const melds = $$(".meld", box);
  if (!melds.length) return;
  const spans = (folded) => melds.map((meld) => span(meld.children.length, folded, room));
  const widest = (folded) => widestCard(spans(folded), most, room);
  const folded = widest(false) < FOLD_BELOW && widest(true) > widest(false);
  const card = widest(folded);
  const across = spans(folded).reduce((sum, each) => sum + each * card + room.gap, -room.gap);
  const slots = room.slot * Math.min(2, melds.length);
  box.style.setProperty("--w", `${card}px`);
  box.classList.toggle("roomy", card >= ROOMY_FROM && across + slots <= room.width);
  for (const meld of melds) {
    const folds = folded && meld.children.length > LONGEST_UNFOLDED;
    meld.classList.toggle("folded", folds);
    meld.ariaHasPopup = folds ? "dialog" : null;
  }
}

export function fit() {
  const usual = $(".felt").clientHeight > TALL_FELT ? WIDEST_ON_A_TALL_FELT : WIDEST;
  const zoom = getComputedStyle($(".felt")).getPropertyValue("--zoom") || 1;
  const most = Math.round(usual * zoom);
  for (const box of $$("[id^=melds-]")) fitMelds(box, most);
  fitNames();
}

when("updated", fit);
const resizes = new ResizeObserver(fit);
for (const box of $$(".felt, .alerts, #scores-sheet, #result-screen")) resizes.observe(box);
