// Once a club night's table is over, shows the way to the player's table in the next round.

import { $, request } from "../page.js";
import { table } from "./state.js";

// Between rounds, everyone at a night may be asking.
const ASK_EVERY_MS = 4000;
const LAST_ANSWER = 286;

const banner = $("#next-round");

async function ask() {
  if (table.phase === "finished" || !table.seated) {
    // A failure is simply tried again.
    const answer = await request(banner.dataset.ask).catch(() => null);
    if (answer?.status === LAST_ANSWER) {
      banner.innerHTML = await answer.text();
      return;
    }
  }
  setTimeout(ask, ASK_EVERY_MS);
}

await ask();
