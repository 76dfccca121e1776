// Says what happened, and that it is my turn: to screen readers, in the tab, and by sound.

import { $, $$ } from "../page.js";
import { setting } from "../settings.js";
import { latest } from "./latest_moves.js";
import { sound } from "./sounds.js";
import { path, sentences, table, when } from "./state.js";

const TITLE = document.title;

export const canNotify = "serviceWorker" in navigator && "Notification" in window;
const notifies = () => canNotify && setting("notify") && Notification.permission === "granted";

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const chip of $$(".chip", copy)) chip.replaceWith(chip.getAttribute("aria-label"));
  return copy.textContent.trim();
}

/** Phones notify only through a service worker. The tag is the page that a tap leads to. */
async function notify() {
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(sentences.myTurn, { body: TITLE, tag: path });
}

async function withdrawNotification() {
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: path })) shown.close();
}

when("updated", (before) => {
  const isFirstLook = before.version === undefined;
  const told = latest.made.map(({ line }) => spoken(line));
  if (told.length) $("#announcer").textContent = `${told.join(". ")}.`;

  document.title = table.myTurn && !table.paused ? `${sentences.myTurn} · ${TITLE}` : TITLE;
  if (!table.myTurn && before.myTurn !== false && notifies()) withdrawNotification();
  if (!table.myTurn || before.myTurn || isFirstLook) return;
  if (setting("sound")) sound("myTurn");
  if (notifies() && !document.hasFocus()) notify();
});
