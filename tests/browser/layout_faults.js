// Whatever spills off the screen or onto something else, or is too small to use.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetWidth);
  const parts = shown(
    ".meld, .pile, #piles p, .seat .plate, .prompt, #hand, .actions .button, .bar .tool, #seal a",
  );
  const name = (element) => element.id || element.className || element.textContent;
  parts.forEach((part, index) => {
    const box = part.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(part)} is off the screen`);
    }
    if (part.matches("button:not(.meld)") && box.height < 44) faults.push(`${name(part)} is low`);
    for (const other of parts.slice(index + 1)) {
      const next = other.getBoundingClientRect();
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  const hand = shown("#hand .card").map((card) => parseFloat(card.style.getPropertyValue("--x")));
  if (hand.some((x, n) => hand[n + 1] > x && hand[n + 1] - x < 43.9)) faults.push("hand is tight");
  if (shown(".meld .card").some((card) => card.offsetWidth < 28)) faults.push("melds are tiny");
  return faults;
};
