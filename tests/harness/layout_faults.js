// Whatever spills off the screen or onto something else, or is too small or too short to use.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const shown = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((e) => e.offsetWidth > 1);
  const name = (element) => element.id || element.className || element.textContent;
  const boxOf = (element) => element.getBoundingClientRect();
  // Where the text reaches, whether or not its box holds it.
  const reachOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const spills = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;

  const parts = shown(
    ".band-head, .felt .pips, .whose, #picker, .meld, .pile, .spread-pile, #piles p, .plate, #set-aside, #gauge > *, #alerts p, .prompt, #hand, .actions .button, .bar .tool, #seal a, #table",
  );
  // What has been scrolled out of its box lies over nothing.
  const inSight = (part) => {
    const { left, right, top, bottom } = boxOf(part);
    const scrolls = (box) => box?.scrollHeight > box?.clientHeight && box.clientHeight;
    const windows = [part.closest(".seats, #melds"), part.closest(".felt")]
      .filter(scrolls)
      .map(boxOf);
    return {
      left,
      right,
      top: Math.max(top, ...windows.map((each) => each.top)),
      bottom: Math.min(bottom, ...windows.map((each) => each.bottom)),
    };
  };
  parts.forEach((part, index) => {
    const box = inSight(part);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(part)} is off the screen`);
    }
    if (part.matches("button:not(.meld)") && boxOf(part).height < 44)
      faults.push(`${name(part)} is low`);
    for (const other of parts.slice(index + 1)) {
      const next = inSight(other);
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });

  for (const holder of shown(
    ".plate .counts, .actions .button, .by-sides .pile-note, .score-sheet :is(thead th, td)",
  )) {
    if (spills(reachOf(holder), boxOf(holder))) faults.push(`text spills from ${name(holder)}`);
  }
  if (shown("#table").some((bar) => bar.scrollWidth > bar.clientWidth)) faults.push("bar is full");
  const [prompt, hand] = [shown(".prompt")[0], shown("#hand")[0]];
  if (hand && reachOf(prompt).bottom > boxOf(hand).top + 6)
    faults.push("prompt runs into the hand");

  // The letters of a name that lie inside its box, short of any ellipsis.
  const legible = (element) => {
    const [text, range] = [element.firstChild, document.createRange()];
    if (element.scrollWidth <= element.clientWidth) return text.data;
    const edge = boxOf(element).right - parseFloat(getComputedStyle(element).fontSize);
    let letters = text.length;
    for (range.selectNode(text); letters && boxOf(range).right > edge; )
      range.setEnd(text, --letters);
    return text.data.slice(0, letters);
  };
  const holders = shown(".plate :is(bdi, .short-name)");
  const names = holders.map(legible);
  if (new Set(names).size < names.length) faults.push(`names look alike: ${names}`);
  // A name that is shown whole may be as short as it likes.
  const isCurt = (text, n) =>
    text.replaceAll("…", "").length < 4 &&
    (holders[n].matches(".short-name") || text !== holders[n].textContent);
  if (names.some(isCurt)) faults.push(`names are too short: ${names}`);

  const felt = shown(".felt")[0];
  if (felt?.scrollHeight > felt?.clientHeight) faults.push("felt overflows");
  for (const stack of shown(".of-a-rank")) {
    const [box, room] = [boxOf(stack), boxOf(hand)];
    if (box.width < 44 || box.height < 44) faults.push("a stack is small");
    if (box.top < room.top - 2 || box.bottom > room.bottom + 2) faults.push("a stack spills");
  }
  const xs = shown("#hand > .card").map((card) => parseFloat(card.style.getPropertyValue("--x")));
  // No phone has a finger's width for each of more cards than this.
  const least = xs.length > 21 ? 24 : 43.9;
  if (xs.some((x, n) => xs[n + 1] > x && xs[n + 1] - x < least)) faults.push("hand is tight");
  if (shown("#hand > .card").some((card) => card.offsetWidth < 38)) faults.push("hand is tiny");
  if (shown(".meld .card").some((card) => card.offsetWidth < 30)) faults.push("melds are tiny");
  if (shown(".meld .as").some((tag) => parseFloat(getComputedStyle(tag).fontSize) < 12)) {
    faults.push("a joker's card is tiny");
  }
  if (shown(".unfold").some((rival) => rival.offsetHeight < 44)) faults.push("a rival is low");
  return faults;
};
