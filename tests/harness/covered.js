// Melds, ranks and suits that something else lies over, once they have been scrolled to.
() => {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.offsetWidth > 1 && !each.closest("[inert]"),
    );
  // In the units of the artwork, which is 100 by 140: left, top, right and bottom.
  const MARKS = {
    index: { rank: [13, 12, 36, 46], suit: [13, 59, 36, 83] },
    classic: { rank: [8, 10, 22, 31], suit: [10, 40, 20, 51] },
  };
  const pointsIn = ([left, top, right, bottom]) => [
    [left, top],
    [right, top],
    [(left + right) / 2, (top + bottom) / 2],
    [left, bottom],
    [right, bottom],
  ];

  /** For each of a few points of the mark, what lies over it, or "". */
  function coversOf(card, mark) {
    const art = card.querySelector("svg");
    const face = [...art.children].find((each) => getComputedStyle(each).display !== "none");
    const style = face.getAttribute("href").includes("#classic") ? "classic" : "index";
    const enlarged = new DOMMatrix(getComputedStyle(face).transform);
    const toScreen = DOMMatrix.fromMatrix(art.getScreenCTM()).multiply(enlarged);
    const unit = Math.min(art.clientWidth / 100, art.clientHeight / 140);
    const margin = art.clientWidth / 2 - 50 * unit;
    // A badge is part of its card, so only the artwork itself counts as uncovered.
    art.style.pointerEvents = "auto";
    const hits = pointsIn(MARKS[style][mark]).map(([x, y]) => {
      const point = toScreen.transformPoint({ x: margin + x * unit, y: y * unit });
      return document.elementFromPoint(point.x, point.y);
    });
    art.style.pointerEvents = "";
    return hits.map((hit) => (art.contains(hit) ? "" : hit?.id || hit?.className || "the edge"));
  }

  const scrolled = shown(".felt, .seats, #melds, .spread-pile, #board, .scrolls").map((box) => [
    box,
    box.scrollTop,
  ]);
  const isFoldedAway = ".folded .card:nth-child(n + 2):nth-last-child(n + 3), .crosswise .card";
  for (const card of shown(":is(.board, #board, #result) .card:not(.back, :has(.as))")) {
    const stack = card.closest(".of-a-rank");
    if (card.matches(isFoldedAway)) continue;
    card.scrollIntoView({ block: "center" });
    const isCopy = stack && card.matches(":has(~ .card:not([hidden]))");
    for (const mark of isCopy || stack?.querySelector(".pips") ? ["rank"] : ["rank", "suit"]) {
      const covers = coversOf(card, mark);
      // A copy under the top of its stack may be hidden, but not by half.
      if (covers.some(Boolean) && !(isCopy && covers.every(Boolean))) {
        faults.push(`${covers.find(Boolean)} covers the ${mark} of ${card.dataset.card}`);
      }
    }
  }
  for (const meld of shown(".felt .meld")) {
    meld.scrollIntoView({ block: "center" });
    const { left, top, right, bottom } = meld.getBoundingClientRect();
    const points = pointsIn([left + 3, top + 3, right - 3, bottom - 3]);
    if (!points.every((point) => meld.contains(document.elementFromPoint(...point)))) {
      faults.push(`${meld.id} is covered`);
    }
  }
  for (const [box, top] of scrolled) box.scrollTop = top;
  scrollTo(0, 0);
  return faults;
};
