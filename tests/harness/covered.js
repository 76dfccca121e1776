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

  function coverOf(card, mark) {
    const art = card.querySelector("svg");
    const face = [...art.children].find((each) => getComputedStyle(each).display !== "none");
    const style = face.getAttribute("href").includes("#classic") ? "classic" : "index";
    const [enlarged, unit] = [
      new DOMMatrix(getComputedStyle(face).transform),
      art.clientWidth / 100,
    ];
    const toScreen = DOMMatrix.fromMatrix(art.getScreenCTM()).multiply(enlarged);
    // A badge is part of its card, so only the artwork itself counts as uncovered.
    art.style.pointerEvents = "auto";
    const hits = pointsIn(MARKS[style][mark]).map(([x, y]) => {
      const point = toScreen.transformPoint({ x: x * unit, y: y * unit });
      return document.elementFromPoint(point.x, point.y);
    });
    art.style.pointerEvents = "";
    const cover = hits.findIndex((hit) => !art.contains(hit));
    return cover < 0 ? "" : hits[cover]?.id || hits[cover]?.getAttribute("class") || "the edge";
  }

  const scrolled = shown(".felt, .seats, #board, .scrolls").map((box) => [box, box.scrollTop]);
  const isFoldedAway = ".folded .card:nth-child(n + 2):nth-last-child(n + 3), .crosswise .card";
  for (const card of shown(":is(.board, #board, #result) .card:not(.back, :has(.as))")) {
    const stack = card.closest(".of-a-rank");
    if (card.matches(isFoldedAway) || getComputedStyle(card.firstChild).visibility === "hidden")
      continue;
    // A squared stack shows its top card alone.
    if (stack && !card.closest(".in-columns") && Number(card.style.getPropertyValue("--under")))
      continue;
    card.scrollIntoView({ block: "center" });
    const hasOwnSuits = stack?.querySelector(".pips")?.offsetWidth;
    for (const mark of hasOwnSuits ? ["rank"] : ["rank", "suit"]) {
      const cover = coverOf(card, mark);
      if (cover) faults.push(`${cover} covers the ${mark} of ${card.dataset.card}`);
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
