// Makes the moves that the server offers. One is in flight at a time, and shows as pending.

import { $, $$, DOUBLE_TAP_MS, UNREACHABLE, explanation, on, request } from "../page.js";
import { setting } from "../settings.js";
import { anyAside, isAside, putBack, setAside } from "./aside.js";
import { withChips } from "./cards.js";
import { connect, isOffline, poll, sendMove } from "./connection.js";
import { depth, touch } from "./depth.js";
import { FELT, advise, guide, spotElement } from "./guidance.js";
import { held, isStacked, keysFor, notePlayed, select, selection, sort, toggle } from "./hand.js";
import { ask, ignoresSelection, knownAnswer, offerAt } from "./offers.js";
import { comeBack, setOff } from "./pending.js";
import { sound } from "./sounds.js";
import { path, sentences, table, when } from "./state.js";

const ANSWER_MS = 4000;

let pending;
// Counts selections and taps, since either makes an earlier question to the server moot.
let choices = 0;
let lastPlayed = {};
let hintedMove;

const refuse = (sentence) => advise(sentence, { refusal: true });
const looksLikeASlip = (offer) => offer.warning && offer.moves[0] !== hintedMove;

/** Sends moves together. The server makes all of them or none. */
function send({ moves, spots }, spot, keys = []) {
  if (pending) return;
  if (isOffline()) {
    turnBack(sentences.reconnecting);
    return;
  }
  pending = { spot, timer: setTimeout(giveUp, ANSWER_MS) };
  notePlayed(keys);
  setOff(spots.includes(spot) ? [spot, ...spots] : spots, keys);
  sendMove(moves.join("; "));
}

function settle() {
  clearTimeout(pending?.timer);
  pending = undefined;
}

function turnBack(reason) {
  settle();
  comeBack();
  sound("refused");
  refuse(reason);
}

async function giveUp() {
  const unanswered = pending;
  advise(sentences.sending);
  connect();
  await poll();
  if (pending === unanswered) turnBack(sentences.lost);
}

function mayAct() {
  if (!table.seated || !table.live || pending) return false;
  if (!table.myTurn) refuse(sentences.notMyTurn);
  else if (isOffline()) refuse(sentences.reconnecting);
  return table.myTurn && !isOffline();
}

/** Makes the move that these cards have at this spot, or says why they have none. */
export async function playAt(spot, keys = selection()) {
  if (!mayAct()) return;
  const [choice, played] = [++choices, ignoresSelection() ? [] : keys];
  let answer = knownAnswer(keys);
  if (!offerAt(answer, spot)) {
    setOff([spot], played, { isOffered: false });
    answer = await ask(keys, spot);
    if (choice !== choices || pending) return;
  }
  const offer = offerAt(answer, spot);
  if (offer) accept(offer, spot, played);
  else if (answer) turnBack(answer.refusal);
  else comeBack();
}

function accept(offer, spot, keys) {
  // A hint to dig has said which way.
  const hinted = depth && offer.answers?.find(({ moves }) => moves[0] === hintedMove);
  if (hinted) carryOut(hinted, spot, keys);
  else if (offer.question) choose(offer, spot, keys);
  else if (looksLikeASlip(offer) && setting("confirmDiscards")) confirm(offer, spot, keys);
  else carryOut(offer, spot, keys);
  if (!pending) comeBack();
}

function carryOut(offer, spot, keys) {
  if (offer.aside) setAside(offer.aside, keys);
  else send(offer, spot, keys);
}

function choose({ question, answers }, spot, keys) {
  const dialog = $("#question-dialog");
  const buttons = answers.map((answer) => {
    const button = Object.assign(document.createElement("button"), { className: "button green" });
    button.append(...withChips(answer.label));
    button.classList.toggle("hinted", answer.moves[0] === hintedMove && Boolean(hintedMove));
    button.onclick = () => accept(answer, spot, keys);
    return button;
  });
  $("h2", dialog).textContent = question;
  $(".answers", dialog).replaceChildren(...buttons);
  dialog.showModal();
}

/** A card that is dropped on a pile is never a request to take from it. */
export function dropAt(spot, keys) {
  if (!ignoresSelection()) playAt(spot, keys);
  else if (mayAct()) refuse(sentences.drawFirst);
}

function confirm(offer, spot, keys) {
  const dialog = $("#caution-dialog");
  $("p", dialog).replaceChildren(...withChips(offer.warning));
  $("[value=anyway]", dialog).textContent = offer.anyway;
  $("[value=better]", dialog).textContent = offer.better?.label ?? "";
  $("[value=better]", dialog).hidden = !offer.better;
  $("form", dialog).onsubmit = ({ submitter }) => {
    if (submitter.value === "anyway") carryOut(offer, spot, keys);
    if (submitter.value === "better") accept(offer.better, spot, keys);
  };
  dialog.showModal();
}

export function addToMeld() {
  const melds = $$(".felt .meld.accepts");
  if (melds.length === 1) playAt(melds[0].dataset.spot);
  else if (melds.length) {
    melds[0].focus();
    advise(sentences.fitsSeveral);
  } else if (mayAct()) refuse(sentences.fitsNothing);
}

function undo() {
  const moves = Number($("#hand").dataset.undo ?? 0);
  if (anyAside()) putBack();
  else if (moves) send({ moves: Array(moves).fill("undo"), spots: ["undo"] }, "undo");
  else if (mayAct()) refuse(sentences.nothingToUndo);
}

async function hint() {
  if (!mayAct()) return;
  try {
    const answer = await request(`${path}hint/`, {});
    if (!answer.ok) {
      refuse(explanation(answer.headers.get("Content-Type"), await answer.text()));
      return;
    }
    const { aside, cards, depth: deep, move, spot, reason, version } = await answer.json();
    if (version !== table.version) return;
    setAside(aside);
    touch(deep);
    const free = held().filter((key) => !isAside(key));
    select(keysFor(cards, free));
    spotElement(spot)?.classList.add("hinted");
    hintedMove = move;
    advise(reason);
  } catch {
    refuse(UNREACHABLE);
  }
}

when("updated", (before) => {
  if (before.version === table.version) return;
  for (const dialog of $$("#caution-dialog, #question-dialog")) dialog.close();
  // One of a stack was played, and the rest should not stay selected.
  if (pending && isStacked()) select([]);
  lastPlayed = { spot: pending?.spot, at: performance.now() };
  settle();
});

when("refused", async (reason) => {
  settle();
  if (reason) return turnBack(reason);
  comeBack();
  await poll();
  return refuse(sentences.stale);
});

when("connection", () => $("#advice").textContent === sentences.reconnecting && guide());

when("selection", () => {
  choices++;
  if (!pending) comeBack();
  hintedMove = undefined;
  lastPlayed = {};
});

on("click", ".board [data-spot]", (element) => {
  const { spot, meld } = element.dataset;
  // However slow the answer was, a second tap must not play a card that was selected earlier.
  const isSecondTap = spot === lastPlayed.spot && performance.now() - lastPlayed.at < DOUBLE_TAP_MS;
  // With nothing selected, a tap on a meld only opens it.
  if (!isSecondTap && (!meld || selection().length || element.matches(".accepts"))) playAt(spot);
});
on("click", `${FELT}.accepts`, (_, { target }) => {
  // A group that was just put back has left the page.
  if (target.isConnected && !target.closest("button")) playAt("felt");
});
on("click", "#hand > .card", (card) => toggle(card.dataset.key));
on("click", "#undo", undo);
on("click", "#hint", hint);
on("click", "#sort", () => {
  $("#announcer").textContent = sort();
});
