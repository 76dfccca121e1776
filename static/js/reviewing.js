// Has the server review a match, a deal at a time, and shows how far it has got.

import { $, UNREACHABLE, explanation, headers } from "./page.js";

// Reviews wait their turn behind other tables'.
const PATIENCE_MS = 90000;

/** Says in the panel that the review stopped, and why. With no reason, it takes that back. */
export function showFailure(panel, reason) {
  if (!$(`${panel} .unfinished`)) return;
  $(`${panel} [data-reviewing]`).hidden = Boolean(reason);
  $(`${panel} .unfinished`).hidden = !reason;
  $(`${panel} .unfinished span`).textContent = reason;
}

/** Returns whether every deal is reviewed. `panel` is a selector, as updates replace the element. */
export async function finishReview(panel) {
  const url = $(`${panel} [data-reviewing]`).dataset.reviewing;
  showFailure(panel, "");
  try {
    for (;;) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await fetch(url, { method: "POST", headers: headers(), signal });
      const body = await answer.text();
      if (!answer.ok) showFailure(panel, explanation(answer.headers.get("Content-Type"), body));
      if (answer.status !== 202) return answer.ok;
      const progress = $(`${panel} [data-reviewing]`);
      if (progress) progress.innerHTML = body;
    }
  } catch {
    showFailure(panel, UNREACHABLE);
    return false;
  }
}
