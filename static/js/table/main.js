// The table page. Modules hear of an update in the order they are listed here: cards must be
// in place before anything points at them or flies to them.

import { emit, path } from "./state.js";
import { connect } from "./connection.js";
import "./note_seen.js";
import "./hand.js";
import "./aside.js";
import "./fit.js";
import "./offers.js";
import "./guidance.js";
import "./button_labels.js";
import "./play.js";
import "./motion.js";
import "./moments.js";
import "./announcements.js";
import "./wake_lock.js";
import "./clock.js";
import "./interruptions.js";
import "./chat.js";
import "./sheets.js";
import "./result.js";
import "./my_review.js";
import "./drag.js";
import "./keyboard.js";
import "./preferences.js";

// A refused join draws this page at its own address, which nobody should reload or share.
history.replaceState(null, "", path);
emit("updated", {});
document.body.classList.add("awake");
connect();
