// Flies a copy of a card across the page. A place is a card's `{left, top, width}`.

import { ghostOf } from "./cards.js";

export const FLIGHT = { duration: 190, easing: "ease-out" };
const TALLNESS = 1.4;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Returns the place of a card in the middle of an element, or of what shows in its stead. */
export function middleOf(element, width) {
  const box = element.getBoundingClientRect();
  if (!box.width && element.parentElement) return middleOf(element.parentElement, width);
  return {
    left: box.left + (box.width - width) / 2,
    top: box.top + (box.height - width * TALLNESS) / 2,
    width,
  };
}

/** A card may be out of sight, as in a finished canasta. */
export function placeOf(card) {
  const box = card.getBoundingClientRect();
  return box.width ? box : middleOf(card, 36);
}

/** Sends a copy of a card, or else a back, between two places. It stays until it is removed. */
export function sendGhost(card, from, to, flight = FLIGHT) {
  const ghost = ghostOf(card, to.width);
  const at = ({ left, top, width }) => ({
    transform: `translate(${left}px, ${top}px) scale(${width / to.width})`,
    opacity: 1,
  });
  ghost.classList.add("flying");
  document.body.append(ghost);
  const duration = prefersStillness() ? 0 : flight.duration;
  const { finished } = ghost.animate([at(from), at(to)], { ...flight, duration, fill: "forwards" });
  return { ghost, finished };
}

export function fly(card, from, to, flight = FLIGHT) {
  const { ghost, finished } = sendGhost(card, from, to, flight);
  finished.then(() => ghost.remove());
}

/** Flies a card to where it already is on the page, and hides it there meanwhile. */
export function land(card, from, to, flight = FLIGHT) {
  fly(card, from, to, flight);
  card.animate({ opacity: [0, 0] }, flight.duration + (flight.delay ?? 0));
}
