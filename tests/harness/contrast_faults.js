// Lists text under 4.5:1, and controls and focus rings under 3:1, in each theme on each felt.
// What is closed or hidden is judged too. Over a gradient, the worst of its colours counts.
// Motion must be reduced, or a colour would be caught on its way from one theme to the next.
(felts) => {
  const root = document.documentElement;
  const CONTROLS = `.button, select, .choices label > span, .swatch, .phrases button,
    input:not([type=hidden], [type=range], .choices *, .games *)`;
  const NEVER_SEEN = "script, option, title, .unseen, [type=hidden], .bar .logo";
  const FOCUSABLE = "a, button:not(#hand *), input, select, summary";

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const read = (text) => {
    pen.fillStyle = text;
    const hex = pen.fillStyle.match(/^#(..)(..)(..)$/);
    if (hex) return [...hex.slice(1).map((pair) => Number.parseInt(pair, 16)), 1];
    return pen.fillStyle.match(/[\d.]+/g).map(Number);
  };
  const known = {};
  const parse = (text) => (known[text] ??= read(text));
  const over = ([r, g, b, alpha], under, opacity = 1) => [
    ...[r, g, b].map((part, at) => under[at] + (part - under[at]) * alpha * opacity),
    1,
  ];
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const part = colour[at] / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const worst = (colour, grounds, opacity) =>
    Math.min(
      ...grounds.map((ground) => {
        const ratio = luminance(over(colour, ground, opacity)) / luminance(ground);
        return Math.max(ratio, 1 / ratio);
      }),
    );

  /** The colours that a box may show, given those under it. A small picture is no ground. */
  function painted(style, under) {
    if (style.display === "contents") return under;
    const plain = under.map((ground) => over(parse(style.backgroundColor), ground));
    if (!style.backgroundSize.startsWith("auto")) return plain;
    const stops = style.backgroundImage.split(/, (?=[\w-]+-gradient)/)[0].match(/rgba?\(.*?\)/g);
    return stops?.flatMap((stop) => plain.map((ground) => over(parse(stop), ground))) ?? plain;
  }

  const nameOf = (element) =>
    element.localName + (element.id ? `#${element.id}` : ["", ...element.classList].join("."));
  const hasWords = (element) =>
    element.matches("select, input:not([type=checkbox], [type=radio], [type=range])") ||
    element.matches(".card:has(svg), .icon") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  const faults = new Map();
  function judge(element, under, faded, look) {
    if (element.matches(NEVER_SEEN)) return;
    const style = getComputedStyle(element);
    const grounds = painted(style, under);
    const opacity = faded * style.opacity;
    const need = (least, what, ratio) => {
      const fault = `${what} of ${nameOf(element.parentElement)} > ${nameOf(element)}`;
      if (ratio < least && !faults.has(fault)) faults.set(fault, `${ratio.toFixed(2)} ${look}`);
    };
    if (opacity === 0) return;
    if (hasWords(element)) {
      const colour = element.matches("svg text") ? style.fill : style.color;
      need(element.matches(".icon") ? 3 : 4.5, "text", worst(parse(colour), grounds, opacity));
    }
    for (const part of element.placeholder ? ["::placeholder"] : ["::before", "::after"]) {
      const own = getComputedStyle(element, part);
      if (!element.placeholder && !/^"\S/.test(own.content.replace('""', ""))) continue;
      need(4.5, part, worst(parse(own.color), painted(own, grounds), opacity * own.opacity));
    }
    if (element.matches(CONTROLS) && !element.matches(":disabled, [aria-disabled=true]")) {
      const border = style.borderTopWidth === "0px" ? [] : [style.borderTopColor];
      const ring = style.boxShadow.match(/rgba?\(.*?\)(?= 0px 0px 0px)/g) ?? [];
      const edges = [style.backgroundColor, ...border, ...ring].map(parse).filter((c) => c[3]);
      // One with no edge at all is known by its words, as a link is.
      if (edges.length) need(3, "edge", Math.max(...edges.map((edge) => worst(edge, under))));
    }
    if (element.matches(FOCUSABLE)) {
      need(3, "focus ring", worst(parse(style.getPropertyValue("--focus")), under));
    }
    for (const child of element.children) judge(child, grounds, opacity, look);
  }

  const before = { className: root.className, felt: root.dataset.felt };
  // In large print every felt is nearly black, so one will do.
  const looks = [...felts.map((felt) => [felt, "usual"]), [felts[0], "large"]];
  for (const theme of ["light", "dark"]) {
    for (const [felt, size] of looks) {
      root.classList.toggle("dark", theme === "dark");
      root.classList.toggle("large-print", size === "large");
      root.dataset.felt = felt;
      judge(document.body, [parse("white")], 1, `in ${size} print, ${theme}, on ${felt}`);
    }
  }
  root.className = before.className;
  root.dataset.felt = before.felt;
  return [...faults].map(([fault, where]) => `${fault}: ${where}`);
};
