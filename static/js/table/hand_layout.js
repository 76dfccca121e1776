// Lays out the hand's cards in one row or two, with gaps and captions between groups. A hand
// that is too large for two takes more.

import { $, $$ } from "../page.js";

const TALLNESS = 1.4;
const LEAST_EXPOSED = 44;
const NARROWEST_IN_ONE_ROW = 70;
const [NARROWEST, MOST_IN_TWO_ROWS, MOST_ROWS] = [38, 14, 6];
const GROUP_GAP = 10;
// How much smaller the cards may be, to keep a group in one row.
const WORTH_OF_A_WHOLE_GROUP = 1.2;

/** Each card is `{element, group}`. Neighbours in one group, or in none, overlap. */
function stretchesOf(cards) {
  const stretches = [];
  for (const [index, card] of cards.entries()) {
    if (!index || cards[index - 1].group !== card.group) stretches.push([]);
    stretches.at(-1).push(card);
  }
  return stretches;
}

function widestFor(row, width, exposed) {
  const [whole, covered] = [row.length, row.flat().length - row.length];
  const room = width - GROUP_GAP * (whole - 1);
  return Math.min((room - LEAST_EXPOSED * covered) / whole, room / (whole + exposed * covered));
}

function shape(cards, { width, height, widest, caption, exposed, drop }) {
  const tallest = (rows) => (height - rows * caption) / (TALLNESS * (1 + (rows - 1) * drop));
  const inRows = (...parts) => {
    const rows = parts.map(stretchesOf);
    const across = rows.map((row) => widestFor(row, width, exposed));
    return { rows, cardWidth: Math.min(widest, tallest(rows.length), ...across) };
  };
  const single = inRows(cards);
  if (cards.length < 2 || single.cardWidth >= Math.min(NARROWEST_IN_ONE_ROW, tallest(2))) {
    return single;
  }
  const splits = cards.slice(1).map((card, before) => {
    const split = inRows(cards.slice(0, before + 1), cards.slice(before + 1));
    const keepsGroups = caption && card.group !== cards[before].group;
    const unevenness = Math.abs(before + 0.75 - cards.length / 2) / 100;
    const worth = split.cardWidth * (keepsGroups ? WORTH_OF_A_WHOLE_GROUP : 1) - unevenness;
    return { ...split, worth };
  });
  return splits.reduce((best, split) => (split.worth > best.worth ? split : best));
}

/** Finds the rows that leave each card a finger's width or, failing that, show the most of it. */
function crowdedShape(cards, { width, height, widest, exposed, drop }) {
  const shapes = Array.from({ length: MOST_ROWS - 1 }, (_, fewer) => {
    const across = Math.ceil(cards.length / (fewer + 2));
    const count = Math.ceil(cards.length / across);
    const rows = Array.from({ length: count }, (_, n) => [
      cards.slice(n * across, (n + 1) * across),
    ]);
    const most = Math.min(
      widest,
      height / (TALLNESS * (1 + (count - 1) * drop)),
      width / (1 + exposed * (across - 1)),
    );
    const easy = Math.min(most, width - LEAST_EXPOSED * (across - 1));
    if (easy >= NARROWEST) return { rows, cardWidth: easy, worth: easy * width };
    const showing = Math.min(most, (width - most) / (across - 1));
    return { rows, cardWidth: most, worth: most < NARROWEST ? most : most * showing };
  });
  return shapes.reduce((best, each) => (each.worth > best.worth ? each : best));
}

function stepIn(rows, cardWidth, width) {
  const loosest = Math.max(cardWidth * (rows.length > 1 ? 0.95 : 0.77), LEAST_EXPOSED + 6);
  const roomy = rows.map((row) => {
    const spare = width - row.length * cardWidth - (row.length - 1) * GROUP_GAP;
    return row.flat().length > row.length ? spare / (row.flat().length - row.length) : loosest;
  });
  return Math.min(loosest, ...roomy);
}

function addCaption(hand, { label, ticked }, box) {
  const caption = Object.assign(document.createElement("span"), { className: "caption-of-group" });
  caption.append(Object.assign(document.createElement("span"), { textContent: label }));
  caption.classList.toggle("ticked", ticked);
  caption.ariaHidden = "true";
  for (const [side, pixels] of Object.entries(box)) caption.style[side] = `${pixels}px`;
  hand.append(caption);
}

export function spread(cards) {
  const hand = $("#hand");
  if (!cards.length || !hand.clientWidth) return;
  const style = getComputedStyle(hand);
  const read = (property) => parseFloat(style.getPropertyValue(property));
  const caption = "groups" in hand.dataset ? read("--caption") : 0;
  const fans = !caption && read("--fan") === 1;
  const [width, height] = [hand.clientWidth, hand.clientHeight - (fans ? 10 : 0)];
  const lift = fans ? 24 : 15;
  const widest = read("--widest") * (read("--zoom") || 1);
  const room = { width, height: height - lift - 2, widest, caption, exposed: read("--exposed") };
  const usual = shape(cards, { ...room, drop: caption ? 1 : read("--drop") });
  const isCrowded = !caption && cards.length > MOST_IN_TWO_ROWS && usual.cardWidth < NARROWEST;
  const drop = caption ? 1 : read(isCrowded ? "--crowded-drop" : "--drop");
  const { rows, cardWidth } = isCrowded ? crowdedShape(cards, { ...room, drop }) : usual;
  const [cardHeight, step] = [cardWidth * TALLNESS, stepIn(rows, cardWidth, width)];
  const rowStep = cardHeight * drop + caption;
  const top = (height + lift - cardHeight - caption - (rows.length - 1) * rowStep) / 2;
  const lengthOf = (stretch) => cardWidth + step * (stretch.length - 1);

  hand.style.setProperty("--w", `${cardWidth}px`);
  hand.style.setProperty("--lift", `${lift - 3}px`);
  for (const old of $$(".caption-of-group", hand)) old.remove();
  for (const [number, row] of rows.entries()) {
    const across = row.reduce((sum, stretch) => sum + lengthOf(stretch) + GROUP_GAP, -GROUP_GAP);
    const y = top + number * rowStep;
    let left = (width - across) / 2;
    for (const stretch of row) {
      for (const [index, { element }] of stretch.entries()) {
        const fromMiddle = index - (stretch.length - 1) / 2;
        const curve = fans && !isCrowded ? fromMiddle / Math.max(4, stretch.length / 2) : 0;
        element.style.setProperty("--x", `${left + index * step}px`);
        element.style.setProperty("--y", `${y + 8 * curve ** 2}px`);
        element.style.setProperty("--tilt", `${3 * curve}deg`);
        element.classList.toggle("second-row", number > 0);
        const isUnderRow = !caption && number < rows.length - 1;
        element.classList.toggle("covered", index < stretch.length - 1 || isUnderRow);
      }
      const { group } = stretch[0];
      if (group) addCaption(hand, group, { left, top: y + cardHeight, width: lengthOf(stretch) });
      left += lengthOf(stretch) + GROUP_GAP;
    }
  }
  hand.classList.toggle("crowded", isCrowded);
  hand.classList.add("placed");
  requestAnimationFrame(() => hand.classList.add("settled"));
}
