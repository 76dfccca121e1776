// Shows each <time> in the reader's own zone, on the page and in whatever htmx brings later.

import { $$, LOCALE } from "./page.js";

function styleOf(time, when) {
  if (!("weekday" in time.dataset)) return { dateStyle: "medium", timeStyle: "short" };
  const isThisYear = when.getFullYear() === new Date().getFullYear();
  return {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: isThisYear ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  };
}

function showTimes() {
  for (const time of $$("time")) {
    const when = new Date(time.dateTime);
    time.textContent = when.toLocaleString(LOCALE, styleOf(time, when));
  }
}

showTimes();
document.addEventListener("htmx:afterSwap", showTimes);
