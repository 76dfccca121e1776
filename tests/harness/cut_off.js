// Text that leaves the screen sideways, or that a box around it cuts off with no ellipsis; numbers
// that break across lines; and names that are chopped, in the places that must give them whole.
() => {
  const [texts, faults] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  const spared = ".unseen, .skip, .status, .plate .badge, .ring, bdi, #table, output, svg";
  const NUMBERS = /(?<!\S)[-−+]?\d[\d.,]*\d(?!\S)/g;
  // A longer word may have no line that holds it.
  const WORDS = /(?<!\S)\p{L}{2,12}(?!\S)/gu;

  function brokenIn(text, pattern) {
    const isBroken = ({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    };
    return [...text.data.matchAll(pattern)].filter(isBroken).map(([word]) => `${word} breaks`);
  }

  while (texts.nextNode()) {
    const [range, holder] = [document.createRange(), texts.currentNode.parentElement];
    const words = texts.currentNode.data.trim();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (!text.width || holder.offsetWidth <= 1 || holder.closest("[inert]")) continue;
    if (!holder.checkVisibility()) continue;
    faults.push(...brokenIn(texts.currentNode, NUMBERS));
    if (holder.matches(":is(table, #board .row) :is(bdi, .short-name)")) {
      faults.push(...brokenIn(texts.currentNode, WORDS));
      const isShortened = holder.matches(".short-name");
      if (isShortened || holder.scrollWidth > holder.clientWidth) faults.push(`chopped: ${words}`);
    }
    if (holder.closest(spared)) continue;
    for (let box = holder; box; box = box.parentElement) {
      if (!box.offsetWidth) continue;
      const { overflowX } = getComputedStyle(box);
      const mayScroll =
        box.matches(".turned") || !box.matches(".board *, dialog, .scrolls, .waiting-room");
      if (overflowX === "auto" && mayScroll) break;
      if (overflowX === "visible" && !box.matches("html, .button, .seat .plate")) continue;
      const { left, right } = box.getBoundingClientRect();
      if (text.left < left - 1 || text.right > right + 1) faults.push(`cut off: ${words}`);
      // It may stand apart from its plate.
      if (box.matches(".last-turn")) break;
    }
  }
  return [...new Set(faults)];
};
