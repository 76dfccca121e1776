// Opens and closes the result screen, and tells the server when the player is ready.

import { checkProofs } from "../fairness.js";
import { $, UNREACHABLE, on, request, toast } from "../page.js";
import { fact, note, notesOn, shareFor, noteFacts } from "../seen_facts.js";
import { postAndCatchUp } from "./connection.js";
import { prefersStillness } from "./flights.js";
import { greetResult, momentsMs } from "./moments.js";
import { parseRegions, swap } from "./regions.js";
import { showSheet } from "./sheets.js";
import { code, path, table, when } from "./state.js";

// Long enough to see the last card land.
const LAST_MOVE_MS = 700;

const screen = $("#result-screen");
let openTimer;
let readying = false;
let sharedFor;

function setOpen(open) {
  clearTimeout(openTimer);
  const hadFocus = screen.contains(document.activeElement);
  const isTyping = document.activeElement.matches("input");
  screen.hidden = !open;
  nameResultInBar();
  $(".board").inert = open;
  // Beside the felt the result covers the chat; a sheet opens above it.
  $(".side").inert = open && getComputedStyle($(".side")).display !== "contents";
  (open ? $("footer", screen) : $(".interval")).prepend($(".next"));
  checkProofs();
  if (open) $(".scrolls", screen).scrollTop = 0;
  if (open && !isTyping) screen.focus();
  if (!open && hadFocus) ($("#hand .card") ?? $("#show-result"))?.focus();
}

function openAfterMoments() {
  const open = () => {
    setOpen(true);
    greetResult();
  };
  openTimer = setTimeout(open, prefersStillness() ? 0 : Math.max(LAST_MOVE_MS, momentsMs()));
}

function nameResultInBar() {
  $("#result-title").textContent = screen.hidden ? "" : $("#result").dataset.title;
}

async function fetchResult(which) {
  if ($("#result").dataset.shows === which) return true;
  const answer = await request(`${path}result/${which}/`).catch(() => undefined);
  if (answer?.ok) swap(parseRegions(await answer.text()).get("result"));
  return answer?.ok;
}

async function openResult(which) {
  if (!(await fetchResult(which))) return toast(UNREACHABLE);
  showSheet("");
  return setOpen(true);
}

/** A page that slept through the end of a deal still checks it, and shows only a failure. */
async function checkLastDeal() {
  const last = table.deal - 1;
  const { facts, isChecked } = notesOn(code, last);
  if (isChecked || !facts.length) return;
  if (table.live && !(await fetchResult(String(last)))) return;
  checkProofs();
  note(code, last, { isChecked: true });
  if (table.live && notesOn(code, last).fault) setOpen(true);
}

async function sendReady() {
  if (readying || table.phase !== "between") return;
  readying = true;
  const { deal, me } = table;
  const share = shareFor(code, deal, me);
  const answer = await postAndCatchUp("ready", { cut: share, deal }).catch(() => undefined);
  if (answer?.status === 200) noteFacts(code, deal, [fact.share(me, share)]);
  if (!answer?.ok && deal > 1) toast(answer?.status === 422 ? await answer.text() : UNREACHABLE);
  readying = false;
}

/** The countdown or another player may deal, so the share does not wait for Next deal. */
async function sendShare() {
  const { deal, me } = table;
  const share = table.phase === "between" && sharedFor !== deal && shareFor(code, deal, me);
  if (!share) return;
  sharedFor = deal;
  const answer = await request(`${path}cut/`, { cut: share, deal }).catch(() => undefined);
  if (!answer?.ok) sharedFor = undefined;
}

/** In the waiting room, it is for the player to say that they are ready. */
const prepareForDeal = () => table.seating || (table.deal === 1 ? sendReady() : sendShare());

when("updated", (before) => {
  checkProofs();
  checkLastDeal();
  nameResultInBar();
  prepareForDeal();
  const isOver = table.phase === "finished";
  const isFirstLook = before.version === undefined;
  const hasEnded = isOver ? before.phase !== "finished" : before.deal < table.deal && !table.live;
  if (isFirstLook) setOpen(isOver || (table.phase === "between" && table.deal > 1));
  else if (hasEnded) openAfterMoments();
  else if (table.seated ? table.myTurn && !before.myTurn : table.live && !before.live)
    setOpen(false);
});

when("polled", prepareForDeal);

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
