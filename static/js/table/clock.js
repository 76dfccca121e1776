// Shows the server's deadlines. The device's own date is never consulted.

import { $, $$, LOCALE } from "../page.js";
import { sentences, table, when } from "./state.js";

const LOW_SECONDS = 10;
const LONGEST_IN_SECONDS = 150;

let offset = 0;
let heardAt;

const serverNow = () => performance.now() + offset;

/** Picks a unit in which the time fits the ring's three characters. */
function inUnits(seconds) {
  if (seconds <= LONGEST_IN_SECONDS) return [Math.ceil(seconds), "second"];
  const minutes = Math.floor(seconds / 60);
  return minutes < 100 ? [minutes, "minute"] : [Math.floor(minutes / 60), "hour"];
}

const spell = (count, unit, unitDisplay) =>
  count.toLocaleString(LOCALE, { style: "unit", unit, unitDisplay });

function drawRing(secondsLeft) {
  const plate = $(".plate.on-turn");
  if (!plate || !table.deadline) {
    $(".ring")?.remove();
    return;
  }
  const ring = $(".ring", plate) ?? plate.appendChild(document.createElement("span"));
  const [count, unit] = inUnits(secondsLeft);
  const text = unit === "second" ? String(count) : spell(count, unit, "narrow");
  ring.className = secondsLeft <= LOW_SECONDS ? "ring low" : "ring";
  ring.style.setProperty("--left", secondsLeft / table.clock);
  if (ring.textContent === text) return;
  ring.textContent = text;
  ring.setAttribute("role", "timer");
  ring.setAttribute("aria-label", sentences.timeLeft.replace("{time}", spell(count, unit, "long")));
}

function draw() {
  const secondsLeft = Math.max(0, (table.deadline - serverNow()) / 1000);
  drawRing(secondsLeft);
  for (const element of $$("[data-after-patience]")) element.hidden = serverNow() < table.patience;
  for (const element of $$("[data-until]")) {
    const seconds = Math.max(
      0,
      Math.ceil((Date.parse(element.dataset.until) - serverNow()) / 1000),
    );
    element.textContent = spell(seconds, "second", "narrow");
  }
  if (table.deadline && $("[data-countdown]"))
    $("[data-countdown]").textContent = Math.ceil(secondsLeft);
}

function hear(time) {
  if (time !== heardAt) offset = time - performance.now();
  heardAt = time;
  draw();
}

when("updated", () => hear(table.sentAt));
// A sleeping device stops counting, so every poll says the time again.
when("polled", hear);
setInterval(draw, 250);
