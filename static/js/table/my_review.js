// Fills in a player's accuracy at the result of a match, once its deals are reviewed.

import { $, UNREACHABLE, on, request } from "../page.js";
import { finishReview, showFailure } from "../reviewing.js";
import { path, when } from "./state.js";

const PANEL = "#my-review";

let isBusy = false;

async function fillIn() {
  if (isBusy || !$(`${PANEL} [data-reviewing]`)) return;
  isBusy = true;
  if (await finishReview(PANEL)) {
    const html = await request(`${path}accuracy/`)
      .then((answer) => answer.ok && answer.text())
      .catch(() => false);
    if (html) show(html);
    else showFailure(PANEL, UNREACHABLE);
  }
  isBusy = false;
}

/** The Review button stays, since a finger or the focus may be on it. */
function show(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  $(`${PANEL} .accuracy`)?.replaceChildren(...$(".accuracy", content).children);
  $(PANEL)?.append(...content.querySelectorAll(".next-level"));
}

when("updated", () => $(`${PANEL} .unfinished[hidden]`) && fillIn());
on("click", "[data-review-again]", fillIn);
