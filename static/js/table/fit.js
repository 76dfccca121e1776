// Sizes each seat's melds to the box that the felt gives them.

import { $, $$ } from "../page.js";
import { setting } from "../settings.js";
import { when } from "./state.js";

// These mirror the overlaps and gaps in cards.css and felt.css.
const STEP = 0.52;
const SLIVER = 0.08;
const [GAP, ROW_GAP, PADDING, SLOT] = [10, 6, 9, 60];
const FOLD_BELOW = 46;

function span(cards, folded) {
  if (folded && cards > 4) return 1 + 2 * STEP + SLIVER * Math.min(3, cards - 3);
  return 1 + STEP * (cards - 1);
}

/** The widest card with which melds of these spans fit, wrapping as flex items do. */
function widestCard(spans, width, height, most) {
  for (let card = most; card > 20; card--) {
    let [rows, used] = [1, -GAP];
    for (const each of spans) {
      used += GAP + each * card;
      if (used > width) [rows, used] = [rows + 1, each * card];
    }
    const fitsAcross = Math.max(...spans) * card <= width;
    if (fitsAcross && rows * (card * 1.4 + ROW_GAP) - ROW_GAP <= height) return card;
  }
  return 20;
}

export function fitMelds() {
  const felt = $(".felt");
  const most = Math.round((felt.clientHeight > 520 ? 74 : 62) * (setting("largeCards") ? 1.2 : 1));
  for (const box of $$("[id^=melds-]")) {
    const [width, height] = [box.clientWidth - 1, box.clientHeight - PADDING];
    box.classList.toggle("cramped", height < 36);
    const sizes = $$(".meld", box).map((meld) => meld.children.length);
    if (!sizes.length) continue;
    const widest = (folded) =>
      widestCard(
        sizes.map((size) => span(size, folded)),
        width,
        height,
        most,
      );
    const folded = widest(false) < FOLD_BELOW && widest(true) > widest(false);
    const card = widest(folded);
    const across = sizes.reduce((sum, size) => sum + span(size, folded) * card + GAP, -GAP);
    box.style.setProperty("--w", `${card}px`);
    box.classList.toggle("folded", folded);
    box.classList.toggle("roomy", card >= 44 && across + SLOT * Math.min(2, sizes.length) <= width);
  }
}

when("updated", fitMelds);
const resizes = new ResizeObserver(fitMelds);
for (const box of $$(".felt, .alerts")) resizes.observe(box);
