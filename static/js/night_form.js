// On the form that plans or changes a night, looks after its start.

import { $ } from "./page.js";

const starts = $("[name=starts]");

// A night that was planned with no time zone is shown in the reader's own.
const stored = $("#dates").dataset.start;
if (stored) {
  const start = new Date(stored);
  const local = new Date(start - start.getTimezoneOffset() * 60_000);
  starts.value = local.toISOString().slice(0, "yyyy-mm-ddThh:mm".length);
}

// A browser would send a half-filled date as none, which means now.
starts.form.addEventListener("submit", (event) => {
  if (starts.reportValidity()) return;
  event.preventDefault();
  event.stopPropagation();
});
