// The Take back button, which says why if the move is final, and the notices of what came of it.

import { $, $$, DOUBLE_TAP_MS, UNREACHABLE, explanation, on, request, toast } from "../page.js";
import { parseRegions, showRegions } from "./regions.js";
import { path, table, when } from "./state.js";

const NOTICE_MS = 5000;

const button = $("#takeback");
let shown;

async function takeBack() {
  if (!table.seated || button.ariaBusy) return;
  // What Undo can do needs nobody's leave, and is not counted.
  if ($("#hand").dataset.undo) {
    $("#undo").click();
    return;
  }
  button.ariaBusy = "true";
  try {
    // A bot may move while this is on its way.
    const answer = await request(`${path}takeback/`, { version: table.version, despite_bots: 1 });
    const body = await answer.text();
    if (answer.ok) showRegions(parseRegions(body));
    else toast(explanation(answer.headers.get("Content-Type"), body));
  } catch {
    toast(UNREACHABLE);
  }
  button.ariaBusy = null;
}

function introduce(notice) {
  if (notice.matches(".passing")) setTimeout(() => (notice.hidden = true), NOTICE_MS);
  // A finger that was on its way to the cards beneath must not answer.
  for (const replies of $$(".replies", notice)) {
    replies.inert = true;
    setTimeout(() => (replies.inert = false), DOUBLE_TAP_MS);
  }
}

when("updated", () => {
  const isPossible = $("#table").matches("[data-flags~=takeback]") || $("#hand").dataset.undo;
  button?.setAttribute("aria-disabled", !isPossible);
  const notice = $("#interruption .panel");
  if (notice && notice !== shown) introduce(notice);
  shown = notice;
});

on("click", "#takeback", takeBack);
on("click", "dialog [data-pause]", (pause) => pause.closest("dialog").close());
