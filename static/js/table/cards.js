// Names, sorts and copies cards. What a card may do always comes from the server.

const RANKS = "A23456789TJQK";
const SIGNS = { C: "♣", D: "♦", S: "♠", H: "♥" };
// Black and red alternate.
const SUITS = Object.keys(SIGNS);

// Jokers come last.
const rank = (card) => (card === "JK" ? RANKS.length : RANKS.indexOf(card[0]));
const suit = (card) => (card === "JK" ? SUITS.length : SUITS.indexOf(card[1]));

export const SORTS = {
  suit: (a, b) => suit(a) - suit(b) || rank(a) - rank(b),
  rank: (a, b) => rank(a) - rank(b) || suit(a) - suit(b),
};

export const signOf = (letter) => SIGNS[letter];

/** In a run a joker is named, as in "JK=8H". */
export const unnamed = (card) => card.slice(0, 2);

const rankOf = (card) => card[0].replace("T", "10");

export const labelOf = (card) => (unnamed(card) === "JK" ? "★" : rankOf(card) + signOf(card[1]));

/** Makes the tag that says what a joker stands for, as the server draws it. */
export function nameTag(card) {
  const name = card.slice(3);
  if (!name) return "";
  const tag = Object.assign(document.createElement("b"), { className: `as ${name[1]}` });
  tag.append(rankOf(name), document.createElement("br"), signOf(name[1]));
  return tag;
}

/** Returns the card that a label such as 10♥ names. */
function cardLabelled(text) {
  const letter = SUITS.find((each) => text.endsWith(SIGNS[each]));
  return letter && text.slice(0, -1).replace("10", "T") + letter;
}

/** Returns a sentence as nodes, with each card in it drawn as a chip. */
export function withChips(sentence) {
  return sentence.split(/((?:10|[A2-9JQK])[♣♦♠♥])/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const className = `chip ${cardLabelled(piece)[1]}`;
    return Object.assign(document.createElement("b"), { className, textContent: piece });
  });
}

/** Copies a card only for show: no script or screen reader should find it. */
export function ghostOf(card, width) {
  const ghost = document.createElement("span");
  ghost.className = `card ghost ${card?.dataset.card?.[1] ?? "back"}`;
  ghost.innerHTML = card?.innerHTML ?? "";
  ghost.setAttribute("aria-hidden", true);
  if (width) ghost.style.setProperty("--w", `${width}px`);
  return ghost;
}
