// The page of a new try at a marked position: the table's play, without its socket or its result.

import { $ } from "../page.js";
import { forget } from "../storage.js";
import { code, emit, when } from "./state.js";
import "./hand.js";
import "./aside.js";
import "./fit.js";
import "./offers.js";
import "./guidance.js";
import "./button_labels.js";
import "./play.js";
import "./motion.js";
import "./sheets.js";
import "./drag.js";
import "./keyboard.js";
import "./preferences.js";
import { sound } from "./sounds.js";

when("updated", () => {
  const verdict = $(".verdict");
  if (!verdict) return;
  $(".board").inert = true;
  verdict.focus();
  if (verdict.matches(".found")) sound("our-moment");
});

$("#hint").removeAttribute("aria-keyshortcuts");
forget(`${code}:cards`);
emit("updated", {});
document.body.classList.add("awake");
