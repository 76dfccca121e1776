// Text that leaves the screen sideways, or that a box around it cuts off with no ellipsis;
// numbers that break across lines; and names cut short where there is room for them whole.
() => {
  const [texts, cut] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  const faults = [];
  const spared = ".unseen, .skip, .status, .plate .badge, .ring, bdi, #table, output, svg";
  while (texts.nextNode()) {
    const [range, holder] = [document.createRange(), texts.currentNode.parentElement];
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (!text.width || holder.offsetWidth <= 1 || holder.closest("[inert]")) continue;
    if (!holder.checkVisibility()) continue;
    for (const { 0: number, index } of texts.currentNode.data.matchAll(
      /(?<!\S)[-−+]?\d[\d.,]*\d(?!\S)/g,
    )) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + number.length);
      if (range.getClientRects().length > 1) faults.push(`${number} breaks`);
    }
    const isChopped = holder.matches(".short-name") || holder.scrollWidth > holder.clientWidth + 1;
    if (isChopped && holder.closest(".score-sheet, #board .row > p")) {
      faults.push(`chopped: ${holder.textContent}`);
    }
    if (holder.closest(spared)) continue;
    for (let box = holder; box; box = box.parentElement) {
      if (!box.offsetWidth) continue;
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "auto" && !box.matches(".board *, dialog, .scrolls, .lounge")) break;
      if (overflowX === "visible" && !box.matches("html, .button, .seat .plate")) continue;
      const { left, right } = box.getBoundingClientRect();
      if (text.left < left - 1 || text.right > right + 1) cut.push(texts.currentNode.data);
    }
  }
  return [...faults, ...[...new Set(cut)].map((text) => `cut off: ${text.trim()}`)];
};
