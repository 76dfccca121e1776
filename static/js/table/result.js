// The result screen, and being ready for the next deal.

import { checkProofs, newShare, witness } from "../fairness.js";
import { $, $$, UNREACHABLE, on, request, toast } from "../page.js";
import { catchUp } from "./connection.js";
import { prefersStillness } from "./motion.js";
import { parseRegions, swap } from "./regions.js";
import { showSheet } from "./sheets.js";
import { code, path, table, when } from "./state.js";

// Long enough to see the last card land.
const LAST_MOVE_MS = 700;

const screen = $("#result-screen");
let openTimer;
let readying = false;

function setOpen(open) {
  clearTimeout(openTimer);
  const hadFocus = screen.contains(document.activeElement);
  const isTyping = document.activeElement.matches("input");
  screen.hidden = !open;
  $(".board").inert = open;
  // Beside the felt the result covers the chat; a sheet opens above it.
  $(".side").inert = open && getComputedStyle($(".side")).display !== "contents";
  (open ? $("footer", screen) : $(".interval")).prepend($(".next"));
  checkProofs();
  if (open) $(".scrolls", screen).scrollTop = 0;
  if (open && !isTyping) screen.focus();
  if (!open && hadFocus) ($("#hand .card") ?? $("#show-result"))?.focus();
}

async function openResult(which) {
  if ($("#result").dataset.shows !== which) {
    const answer = await request(`${path}result/${which}/`).catch(() => undefined);
    if (!answer?.ok) return toast(UNREACHABLE);
    swap(parseRegions(await answer.text()).get("result"));
  }
  showSheet("");
  return setOpen(true);
}

/** The share is kept before it is sent, so that two tabs send the same one. */
async function sendReady() {
  if (readying || table.phase !== "between") return;
  readying = true;
  const { deal } = table;
  const { share } = witness(code, deal, { share: newShare() });
  const answer = await request(`${path}ready/`, { cut: share, deal }).catch(() => undefined);
  if (answer?.status === 200) witness(code, deal, { counted: true });
  if (answer?.ok) await catchUp();
  else if (deal > 1) toast(UNREACHABLE);
  readying = false;
}

function noteWhatIsShown() {
  const seal = $("#seal [data-seal]")?.dataset.seal;
  if (seal) witness(code, table.deal, table.seated ? { seal, seat: table.me } : { seal });
  if ("asDealt" in $("#hand").dataset) {
    witness(code, table.deal, { hand: $$("#hand .card").map((card) => card.dataset.card) });
  }
}

const readyForFirstDeal = () => table.deal === 1 && sendReady();

when("updated", (before) => {
  noteWhatIsShown();
  checkProofs();
  readyForFirstDeal();
  const isOver = table.phase === "finished";
  const isFirstLook = before.version === undefined;
  const hasEnded = isOver ? before.phase !== "finished" : before.deal < table.deal && !table.live;
  if (isFirstLook) setOpen(isOver || (table.phase === "between" && table.deal > 1));
  else if (hasEnded)
    openTimer = setTimeout(() => setOpen(true), prefersStillness() ? 0 : LAST_MOVE_MS);
  else if (table.seated ? table.myTurn && !before.myTurn : table.live && !before.live)
    setOpen(false);
});

when("polled", readyForFirstDeal);

on("click", "#next-deal", () => {
  setOpen(false);
  sendReady();
});

on("click", "[data-result]", (link, event) => {
  // Once the match is over, a deal's number leads to its replay instead.
  if (table.phase === "finished" && link.href) return;
  event.preventDefault();
  openResult(link.dataset.result);
});

on("click", "[data-result-close]", () => setOpen(false));
on("keydown", "#result-screen", (_, { key }) => key === "Escape" && setOpen(false));
