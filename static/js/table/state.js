// The table as the page last heard of it, and the events that its scripts share.

import { $ } from "../page.js";

/** A new try at a marked position has its own address, and keeps nothing under the match's code. */
export const isAttempt = Boolean($("#attempt"));
export const code = isAttempt ? "attempt" : location.pathname.split("/")[2].toUpperCase();
export const path = isAttempt ? location.pathname : `/t/${code}/`;

/** The server stores no try, so each question about one carries its moves so far. */
export const attemptFields = () =>
  isAttempt ? { made: $("#attempt").dataset.made, version: String(table.version) } : {};

export const table = {};
export const sentences = $("#sentences").dataset;

export function readTable() {
  const data = $("#table").dataset;
  const flags = data.flags.split(" ");
  Object.assign(table, {
    phase: data.phase,
    version: Number(data.version),
    revision: Number(data.revision),
    deal: Number(data.deal),
    seats: Number(data.seats),
    me: Number(data.me),
    turn: data.turn,
    clock: Number(data.clock),
    deadline: Number(data.deadline),
    patience: Number(data.patience),
    sentAt: Number(data.now),
    seating: flags.includes("seating"),
    seated: flags.includes("seated"),
    slow: flags.includes("slow"),
    live: flags.includes("live"),
    paused: "paused" in data,
    myTurn: ["draw", "discard", "answer"].includes(data.phase),
  });
}

export const slotOf = (seat) => (seat - table.me + table.seats) % table.seats;

const events = new EventTarget();
export const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));
export const when = (type, handle) => events.addEventListener(type, ({ detail }) => handle(detail));

readTable();
