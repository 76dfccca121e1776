// Keeps the screen on during a live match, where a player may only watch for minutes.

import { table, when } from "./state.js";

// A table where nobody moves for this long lets the screen sleep.
const IDLE_MS = 10 * 60 * 1000;

let lock;
let isIdle = false;
let idleTimer;

async function apply() {
  const isPlaying = !table.seating && table.phase !== "finished" && !table.slow;
  if (isPlaying && !isIdle && !document.hidden) {
    // Plain HTTP has no such lock, and a device that is saving its battery refuses one.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    const held = lock;
    lock = undefined;
    (await held)?.release();
  }
}

function rest() {
  isIdle = true;
  apply();
}

when("updated", (before) => {
  if (before.version !== table.version) {
    isIdle = false;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(rest, IDLE_MS);
  }
  apply();
});
// A browser takes the lock from a hidden page, which must ask again.
document.addEventListener("visibilitychange", apply);
