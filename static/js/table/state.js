// The table as the page last heard of it, and the events that its scripts share.

import { $ } from "../page.js";

export const code = location.pathname.split("/")[2].toUpperCase();
export const path = `/t/${code}/`;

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
    myTurn: ["draw", "discard", "answer"].includes(data.phase),
  });
}

export const slotOf = (seat) => (seat - table.me + table.seats) % table.seats;

const events = new EventTarget();
export const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));
export const when = (type, handle) => events.addEventListener(type, ({ detail }) => handle(detail));

readTable();
