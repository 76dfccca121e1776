// Making moves. One is in flight at a time, and shows as pending until the table answers.

import { $, $$, DOUBLE_TAP_MS, UNREACHABLE, explanation, on, request } from "../page.js";
import { setting } from "../settings.js";
import { label, withChips } from "./cards.js";
import { connect, isOffline, poll, sendMove } from "./connection.js";
import { advise, guide } from "./guidance.js";
import { cardElement, held, select, selection, sort, toggle } from "./hand.js";
import { describeMeld, meldElement, optionsFor, plays } from "./options.js";
import { path, table, when } from "./state.js";

const ANSWER_MS = 4000;
const RECONNECTING = "Reconnecting. Try again in a moment.";

let pending;
let tookAt = -Infinity;

const refuse = (sentence) => advise(sentence, { refusal: true });
const pileFor = (move) => ({ draw: $("#stock"), take: $("#discard") })[move];

/** Several moves are made whole, or not at all. */
function send(moves) {
  if (pending) return;
  if (isOffline()) {
    refuse(RECONNECTING);
    return;
  }
  pending = { moves, timer: setTimeout(giveUp, ANSWER_MS) };
  const involved = [
    pileFor(moves[0]),
    moves[0] === "undo" && $("#undo"),
    ...moves.flatMap((move) => move.split(" ")).map(cardElement),
  ];
  for (const element of involved.filter(Boolean)) element.classList.add("pending");
  sendMove(moves.join("; "));
}

function settle() {
  clearTimeout(pending?.timer);
  pending = undefined;
  for (const element of $$(".pending")) element.classList.remove("pending");
}

async function giveUp() {
  const unanswered = pending;
  advise("Still sending…");
  connect();
  await poll();
  if (pending !== unanswered) return;
  settle();
  refuse("That didn’t get through. Try again.");
}

function mayAct(phase) {
  if (table.phase === phase || (table.myTurn && !phase)) return true;
  if (!table.seated || !table.live || pending) return false;
  if (!table.myTurn) refuse("It is not your turn yet.");
  else if (phase === "discard") refuse("First draw from the stock, or take the discard.");
  else refuse("You have drawn. Now select cards from your hand.");
  return false;
}

export function pick(move) {
  if (mayAct("draw")) send([move]);
}

/** The server is asked even about a group that is no meld, because it can say why. */
export function meld(cards = selection()) {
  if (!mayAct("discard")) return;
  if (cards.length) send([`meld ${cards.join(" ")}`]);
  else refuse("Select three or more cards that go together first.");
}

export function layOff(number, cards = selection()) {
  if (!mayAct("discard")) return;
  const workable = optionsFor(cards).layoffs.get(number);
  if (workable || cards.length === 1)
    send((workable ?? cards).map((card) => `layoff ${card} ${number}`));
  else
    refuse(
      cards.length ? "Those cards don’t all fit that meld." : "Select a card to lay off first.",
    );
}

export function layOffSelection() {
  const numbers = [...optionsFor(selection()).layoffs.keys()];
  if (numbers.length === 1) layOff(numbers[0]);
  else if (numbers.length) {
    meldElement(numbers[0]).focus();
    advise("It fits more than one meld. Choose with Tab, then press Enter.");
  } else if (mayAct("discard")) refuse("Select a card that fits a meld on the table.");
}

export function discard(cards = selection()) {
  if (!mayAct("discard")) return;
  if (cards.length !== 1) {
    refuse("Select exactly one card to discard.");
    return;
  }
  const { layoffs, discard: allowed } = optionsFor(cards);
  const wasteful = allowed && layoffs.size > 0 && held().length > 1;
  if (wasteful && setting("confirmDiscards")) confirmDiscard(cards[0], [...layoffs.keys()]);
  else send([`discard ${cards[0]}`]);
}

function confirmDiscard(card, numbers) {
  const dialog = $("#discard-dialog");
  const fits = numbers.map(describeMeld).join(" and ");
  $("p", dialog).replaceChildren(...withChips(`${label(card)} fits ${fits}.`));
  $("[value=layoff]", dialog).hidden = numbers.length > 1;
  $("form", dialog).onsubmit = ({ submitter }) => {
    if (submitter.value === "discard") send([`discard ${card}`]);
    if (submitter.value === "layoff") layOff(numbers[0], [card]);
  };
  dialog.showModal();
}

export function undo() {
  if (plays().undo) send(Array(plays().undo).fill("undo"));
  else if (mayAct()) refuse("Undo takes back a meld or lay-off from this turn.");
}

export async function hint() {
  if (!mayAct()) return;
  try {
    const answer = await request(`${path}hint/`, {});
    if (!answer.ok) {
      refuse(explanation(answer.headers.get("Content-Type"), await answer.text()));
      return;
    }
    const { move, reason, version } = await answer.json();
    if (version !== table.version) return;
    const [kind, ...words] = move.split(" ");
    select(words.filter(cardElement));
    (kind === "layoff" ? meldElement(words[1]) : pileFor(kind))?.classList.add("hinted");
    advise(reason);
  } catch {
    refuse(UNREACHABLE);
  }
}

export function sortHand() {
  $("#announcer").textContent = `Sorted by ${sort()}.`;
}

when("updated", (before) => {
  if (before.version === table.version) return;
  $("#discard-dialog").close();
  if (pending?.moves[0] === "take") tookAt = performance.now();
  settle();
});

when("refused", async (reason) => {
  settle();
  if (!reason) await poll();
  refuse(reason || "The table had moved on, so that was not played.");
});

when("connection", () => $("#advice").textContent === RECONNECTING && guide());

when("selection", () => (tookAt = -Infinity));

/** A late second tap on the pile just taken from must not throw a card selected earlier. */
function tapDiscards() {
  if (table.phase !== "discard") pick("take");
  else if (performance.now() - tookAt > DOUBLE_TAP_MS) discard();
}

on("click", "#hand .card", (card) => toggle(card.dataset.card));
on("click", "#stock", () => pick("draw"));
on("click", "#discard", tapDiscards);
on("click", ".felt .meld", (target) => selection().length && layOff(Number(target.dataset.meld)));
on("click", "#melds-0.accepts", (_, { target }) => target.closest(".meld") || meld());
on("click", "#meld", () => meld());
on("click", "#throw", () => discard());
on("click", "#undo", undo);
on("click", "#hint", hint);
on("click", "#sort", sortHand);
