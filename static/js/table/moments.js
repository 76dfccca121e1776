// Shows and sounds each moment that is new to this page. None of it takes a tap or the focus.

import { $, $$ } from "../page.js";
import { prefersStillness } from "./flights.js";
import { spotElement } from "./guidance.js";
import { sound } from "./sounds.js";
import { table, when } from "./state.js";

const MOMENT_MS = 1700;
// A page that wakes from a sleep may find many.
const MOST_AT_ONCE = 2;
const SUITS = "♥♠♦♣";

const banner = $("#moment");
let seen = new Set();
let queue = [];
let timer;

/** How long the moments that are showing and waiting will take. */
export const momentsMs = () => queue.length * MOMENT_MS;

/** Scatters the signs of the suits. `path` gives the two ends of a flight, from three chances. */
function scatter(within, count, duration, path) {
  for (let index = 0; index < count && !prefersStillness(); index++) {
    const spark = Object.assign(document.createElement("i"), { className: "spark" });
    spark.ariaHidden = "true";
    spark.append(`${SUITS[index % SUITS.length]}\uFE0E`);
    within.append(spark);
    const keyframes = {
      translate: path(index / count, Math.random()),
      rotate: ["0deg", `${Math.random() * 540 - 270}deg`],
      opacity: [1, 1, 1, 0],
    };
    const timing = { duration, delay: (Math.random() * duration) / 4, easing: "ease-out" };
    spark.animate(keyframes, timing).finished.then(() => spark.remove());
  }
}

function burst(share, chance) {
  const [angle, reach] = [share * 2 * Math.PI, 90 + 60 * chance];
  return ["0 0", `${Math.cos(angle) * reach * 1.3}px ${Math.sin(angle) * reach * 0.7}px`];
}

function shower(share, chance) {
  const across = (share - 0.5) * 96;
  return [`${across}vw -55vh`, `${across + 10 * chance - 5}vw ${60 * chance - 15}vh`];
}

function showFirst() {
  clearTimeout(timer);
  const [moment] = queue;
  banner.replaceChildren(moment?.cloneNode(true) ?? "");
  if (!moment) return;
  sound(moment.className);
  if (moment.matches(".our-moment")) scatter(banner, 14, 900, burst);
  if (moment.dataset.lights && !prefersStillness()) {
    const filter = ["none", "drop-shadow(0 0 12px var(--gold))", "none"];
    spotElement(moment.dataset.lights)?.animate({ filter }, MOMENT_MS);
  }
  timer = setTimeout(() => {
    queue.shift();
    showFirst();
  }, MOMENT_MS);
}

/** Marks the end of the match, as its result opens. */
export function greetResult() {
  const mood = $(".match-result")?.dataset.mood;
  if (!mood) return;
  sound(mood === "watched" ? "our-moment" : mood, prefersStillness() && queue.length ? 700 : 0);
  if (mood === "won") scatter($("#result-screen"), 44, 2400, shower);
}

when("updated", (before) => {
  const standing = $$("#moments > *");
  const keys = standing.map(({ dataset }) => dataset.key);
  const fresh = standing.filter(({ dataset }) => !seen.has(dataset.key));
  // One that is undone and made again within a turn is not cheered twice.
  seen = new Set(before.turn === table.turn ? [...seen, ...keys] : keys);
  if (before.version === undefined) return;
  const [showing] = queue;
  queue = [...queue.filter(({ dataset }) => keys.includes(dataset.key)), ...fresh];
  queue = queue.slice(-MOST_AT_ONCE);
  if (queue[0] !== showing) showFirst();
});
