// Shortens names that do not fit, keeping the parts that tell them from the others.

import { $$ } from "./page.js";

const NAMES = ":is(.plate, .lead, .player b) bdi";
// At this length or less, the closing ellipsis is dropped to make room for a letter.
const FEW = 4;

const ruler = document.createElement("canvas").getContext("2d");
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** Returns where a name first differs from each other name, latest first. */
function forks(letters, names) {
  return names
    .map((other) => letters.findIndex((letter, n) => letter !== other[n]))
    .map((index) => (letters[index] === " " ? index + 1 : index))
    .sort((a, b) => b - a);
}

/** Keeps `length` letters from the start, and as many from the fork or its word's start. */
function abridge(letters, fork, length) {
  const word = letters.lastIndexOf(" ", fork) + 1;
  const second = fork < length ? 0 : fork - word < length ? word : fork;
  const isKept = (n) => [0, second].some((start) => n >= start && n < start + length);
  return letters.map((letter, n) => (isKept(n) ? letter : isKept(n - 1) ? "…" : "")).join("");
}

/** Returns the longest abridgement that fits the element. */
function shorten(element, letters, fork) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const room = element.clientWidth - 1;
  const fits = (text) => ruler.measureText(text).width <= room;
  let text;
  for (let length = letters.length; length > 0; length--) {
    text = abridge(letters, fork, length);
    if (length <= FEW && !fits(text)) text = text.replace(/…$/, "");
    if (fits(text)) break;
  }
  return text;
}

/** The whole name stays in the page, for screen readers and other scripts. */
export function fitNames() {
  for (const short of $$(".short-name")) short.remove();
  const names = $$(NAMES);
  const everyone = [...new Set(names.map((name) => name.textContent))].map(lettersOf);
  const owners = new Map();
  const shortened = new Map();
  for (const name of names.filter((each) => each.scrollWidth > each.clientWidth)) {
    const [whole, letters] = [name.textContent, lettersOf(name.textContent)];
    for (const fork of forks(letters, everyone)) {
      const text = shorten(name, letters, fork);
      shortened.set(name, text);
      if (!owners.has(text)) owners.set(text, whole);
      if (owners.get(text) === whole) break;
    }
  }
  for (const [name, text] of shortened) {
    const short = document.createElement("span");
    Object.assign(short, { className: "short-name", dir: "auto", title: name.textContent });
    short.setAttribute("aria-hidden", true);
    short.append(text);
    name.after(short);
  }
}
