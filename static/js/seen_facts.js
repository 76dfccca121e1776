// Stores what this browser saw of each deal, as short facts for the shuffle check to confirm.

import { forget, recall, remember } from "./storage.js";

const DEALS_KEPT = 200;

const sorted = (cards) => [...cards].sort().join(" ");

/** `step` counts the deal's events so far. */
export const fact = {
  seal: (seal) => `seal ${seal}`,
  terms: (terms) => `terms ${terms}`,
  share: (seat, share) => `share ${seat} ${share}`,
  event: (step, seat, kind, size, cards) =>
    `event ${step} ${seat} ${kind} ${size} ${sorted(cards)}`,
  pile: (step, inSight) => `pile ${step} ${inSight.join(" ")}`,
  hand: (step, seat, cards) => `hand ${step} ${seat} ${sorted(cards)}`,
  foot: (step, seat, cards) => `foot ${step} ${seat} ${sorted(cards)}`,
};

const keyOf = (code, deal) => `${code}:seen:${deal}`;

export const notesOn = (code, deal) => recall(keyOf(code, deal), { facts: [], shares: {} });

export function note(code, deal, changes) {
  const [key, kept] = [keyOf(code, deal), recall("seen", [])];
  if (!kept.includes(key)) {
    kept.push(key);
    while (kept.length > DEALS_KEPT) forget(kept.shift());
    remember("seen", kept);
  }
  remember(key, { ...notesOn(code, deal), ...changes });
}

/** Facts are only ever added, so that nothing sent later can replace one. */
export function noteFacts(code, deal, facts) {
  const known = notesOn(code, deal).facts;
  const fresh = facts.filter((each) => !known.includes(each));
  if (fresh.length) note(code, deal, { facts: [...known, ...fresh] });
}

/** Returns this seat's share of the cut. It is stored first, so two tabs send the same one. */
export function shareFor(code, deal, seat) {
  const { facts, shares } = notesOn(code, deal);
  if (shares[seat]) return shares[seat];
  // A server that had the share before it showed a seal could choose a secret to suit.
  if (!facts.some((each) => each.startsWith(fact.seal("")))) return "";
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const share = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  note(code, deal, { shares: { ...shares, [seat]: share } });
  return share;
}
