// Finds the moves for selected cards. Likely ones come with the hand; the rest are fetched.

import { $, UNREACHABLE, explanation, request } from "../page.js";
import { anyAside, asideText } from "./aside.js";
import { depth } from "./depth.js";
import { cardOf } from "./hand.js";
import { attemptFields, path, table, when } from "./state.js";

let answers = {};

const cardsOf = (keys) => keys.map(cardOf).sort().join(" ");
const nameOf = (keys) =>
  cardsOf(keys) + (anyAside() ? `, ${asideText()}` : "") + (depth ? ` at ${depth}` : "");

/** Whether the offers are the same whatever is selected, as they are before a draw. */
export const ignoresSelection = () => "*" in answers;

export const knownAnswer = (keys) => (depth ? undefined : answers["*"]) ?? answers[nameOf(keys)];

export const offerAt = (answer, spot) => answer?.offers.find((offer) => offer.spots.includes(spot));

/** With a spot, the answer says why nothing goes there. A stale answer is undefined. */
export async function ask(keys, spot = "") {
  const [{ version }, name] = [table, nameOf(keys)];
  const selected = { cards: cardsOf(keys), spot, aside: asideText(), depth };
  const query = new URLSearchParams({ ...selected, ...attemptFields() });
  let answer = { offers: [], refusal: UNREACHABLE };
  try {
    const response = await request(`${path}offers/?${query}`);
    if (response.ok) answer = await response.json();
    else answer.refusal = explanation(response.headers.get("Content-Type"), await response.text());
  } catch {
    // The refusal already says so.
  }
  if (table.version !== version || (answer.version ?? version) !== version) return undefined;
  if (answer.version) answers[name] = answer;
  return answer;
}

when("updated", () => {
  answers = JSON.parse($("#hand").dataset.answers);
});
