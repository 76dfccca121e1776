// Sizes each seat's melds to their box. Where they could not be read there, the seats form rows.

import { $, $$ } from "../page.js";
import { sentences, when } from "./state.js";

// Widths of a card, in pixels.
const [LEGIBLE, ROOMY_FROM, FOLD_BELOW, WIDEST, WIDEST_ON_A_TALL_FELT] = [30, 44, 46, 62, 74];
const IN_ROWS = [52, 46, 40, 35, LEGIBLE];
// How much larger one seat's cards may be than another's.
const MOST_UNEVEN = 1.25;
const TALL_FELT = 520;
const LOWEST_PLACEHOLDER = 36;
// A folded run shows its first card and its last two, with a few slivers between.
const [LONGEST_UNFOLDED, MOST_SLIVERS] = [4, 3];

const [felt, seats] = [$(".felt"), $(".seats")];

/** Reads the sizes that the stylesheets give a box of melds. */
function measure(box) {
  const style = getComputedStyle(box);
  const read = (property) => parseFloat(style.getPropertyValue(property));
  return {
    width: box.clientWidth - read("padding-left") - read("padding-right") - 1,
    height: box.clientHeight - read("padding-top") - read("padding-bottom"),
    gap: read("column-gap"),
    rowGap: read("row-gap"),
    tallness: read("--tallness"),
    step: read("--step"),
    sliver: read("--sliver"),
    slot: read("--slot"),
  };
}

/** Returns each meld's width, in widths of a card. */
function spans(box, folded, { step, sliver }) {
  return $$(".meld", box).map(({ children: { length: cards } }) => {
    if (!folded || cards <= LONGEST_UNFOLDED) return 1 + step * (cards - 1);
    return 1 + 2 * step + sliver * Math.min(MOST_SLIVERS, cards - 3);
  });
}

/** Counts the rows that the melds wrap into, which is infinite if one is too wide. */
function rowsTaken(box, card, folded, room) {
  let [rows, used] = [1, -room.gap];
  for (const span of spans(box, folded, room)) {
    if (span * card > room.width) return Infinity;
    used += room.gap + span * card;
    if (used > room.width) [rows, used] = [rows + 1, span * card];
  }
  return rows;
}

/** Returns the widest card with which the melds fit their box, or 0 if no legible one does. */
function widestCard(box, most, folded) {
  const room = measure(box);
  for (let card = most; card >= LEGIBLE; card--) {
    const height = rowsTaken(box, card, folded, room) * (card * room.tallness + room.rowGap);
    if (height - room.rowGap <= room.height) return card;
  }
  return 0;
}

function bestFit(box, most) {
  const [whole, folded] = [false, true].map((folds) => widestCard(box, most, folds));
  const folds = whole < FOLD_BELOW && folded > whole;
  return { card: folds ? folded : whole, folds };
}

function lay(box, { card, folds }) {
  const [room, melds] = [measure(box), $$(".meld", box)];
  const across = spans(box, folds, room).reduce((sum, span) => sum + span * card + room.gap, 0);
  const slots = room.slot * Math.min(2, melds.length);
  box.style.setProperty("--w", `${card}px`);
  box.classList.toggle("roomy", card >= ROOMY_FROM && across - room.gap + slots <= room.width);
  for (const meld of melds) {
    meld.classList.toggle("folded", folds && meld.children.length > LONGEST_UNFOLDED);
  }
}

/** Lays the seats in rows, with the largest cards for which they need not scroll. */
function layInRows(boxes) {
  for (const card of IN_ROWS) {
    for (const box of boxes) {
      const [whole, folded] = [false, true].map((each) => rowsTaken(box, card, each, measure(box)));
      lay(box, { card, folds: folded < whole });
    }
    if ([seats, felt].every((each) => each.scrollHeight <= each.clientHeight)) return;
  }
}

export function fitMelds() {
  if (!seats) return;
  const boxes = $$("[id^=melds-]:has(.meld)").filter((box) => box.clientWidth);
  const { scrollTop } = seats;
  felt.classList.remove("in-rows");
  const usual = felt.clientHeight > TALL_FELT ? WIDEST_ON_A_TALL_FELT : WIDEST;
  const widest = Math.round(usual * (getComputedStyle(felt).getPropertyValue("--zoom") || 1));
  const least = Math.min(widest, ...boxes.map((box) => bestFit(box, widest).card));
  if (least) {
    const most = Math.min(widest, Math.round(least * MOST_UNEVEN));
    for (const box of boxes) lay(box, bestFit(box, most));
  } else {
    felt.classList.add("in-rows");
    layInRows(boxes);
    seats.scrollTop = scrollTop;
  }
  const mine = $("#melds-0");
  mine.dataset.empty = sentences.meldsGoHere;
  mine.classList.toggle("cramped", measure(mine).height < LOWEST_PLACEHOLDER);
}

/** A meld that takes the selection is scrolled to, unless one is in sight already. */
when("lit", () => {
  const melds = $$(".meld.accepts", felt);
  const isInSight = (meld) => {
    const { x, y, width, height } = meld.getBoundingClientRect();
    return meld.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  if (!melds.some(isInSight)) melds[0]?.scrollIntoView({ block: "nearest" });
});
