// What some of my cards can do. The likely answers come with the hand; the rest are asked for.

import { $, UNREACHABLE, explanation, request } from "../page.js";
import { cardOf } from "./hand.js";
import { path, table, when } from "./state.js";

let answers = {};

const nameOf = (keys) => keys.map(cardOf).sort().join(" ");

/** Whether the offers are the same whatever is selected, as they are before a draw. */
export const ignoresSelection = () => "*" in answers;

export const knownAnswer = (keys) => answers["*"] ?? answers[nameOf(keys)];

export const offerAt = (answer, place) =>
  answer?.offers.find((offer) => offer.places.includes(place));

/** With a place, the answer says why nothing goes there. A stale answer is undefined. */
export async function ask(keys, place = "") {
  const { version } = table;
  const query = new URLSearchParams({ cards: nameOf(keys), place });
  let answer = { offers: [], refusal: UNREACHABLE };
  try {
    const response = await request(`${path}offers/?${query}`);
    if (response.ok) answer = await response.json();
    else answer.refusal = explanation(response.headers.get("Content-Type"), await response.text());
  } catch {
    // The refusal already says so.
  }
  if (table.version !== version || (answer.version ?? version) !== version) return undefined;
  if (answer.version) answers[nameOf(keys)] = answer;
  return answer;
}

when("updated", () => {
  answers = JSON.parse($("#hand").dataset.answers);
});
