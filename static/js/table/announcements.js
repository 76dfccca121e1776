// Says what happened, and that it is my turn: to screen readers, in the tab, and by sound.

import { $, $$ } from "../page.js";
import { setting } from "../settings.js";
import { emit, path, sentences, table, when } from "./state.js";

const TITLE = document.title;
const CHIME_HZ = [660, 880];

let lastLine = 0;
let audio;

export const canNotify = "serviceWorker" in navigator && "Notification" in window;
const notifies = () => canNotify && setting("notify") && Notification.permission === "granted";

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const chip of $$(".chip", copy)) chip.replaceWith(chip.getAttribute("aria-label"));
  return copy.textContent.trim();
}

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  wakeAudio();
  CHIME_HZ.forEach((frequency, note) => {
    const start = audio.currentTime + note * 0.12;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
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

// Browsers allow sound only from a context that a gesture started.
for (const gesture of ["pointerup", "keydown"]) {
  document.addEventListener(gesture, () => setting("sound") && wakeAudio());
}

when("updated", (before) => {
  const lines = $$("#moves li");
  const isFirstLook = before.version === undefined;
  if (table.live && !(before.live && before.deal === table.deal)) lastLine = 0;
  const fresh = isFirstLook ? [] : lines.filter((line) => line.value > lastLine);
  lastLine = lines.at(-1)?.value ?? 0;
  if (fresh.length) {
    $("#announcer").textContent = `${fresh.map(spoken).join(". ")}.`;
    emit("moves", fresh);
  }

  document.title = table.myTurn ? `${sentences.myTurn} · ${TITLE}` : TITLE;
  if (!table.myTurn && before.myTurn !== false && notifies()) withdrawNotification();
  if (!table.myTurn || before.myTurn || isFirstLook) return;
  if (setting("sound")) chime();
  if (notifies() && !document.hasFocus()) notify();
});
