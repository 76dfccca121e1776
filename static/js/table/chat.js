// Announces new lines of chat, and mutes speakers in this browser only.

import { $, $$, on, toast } from "../page.js";
import { recall, remember } from "../storage.js";
import { when } from "./state.js";

const chatButton = $("[data-sheet=chat-sheet]");
let lastLine;

// A speaker is named by person and by seat, so that a mute outlasts a change of either.
function applyMutes() {
  const muted = recall("muted", []);
  const isMuted = (names) => names.split(" ").some((name) => muted.includes(name));
  for (const line of $$("[data-speaker]")) line.hidden = isMuted(line.dataset.speaker);
  for (const box of $$("[data-mute]")) {
    box.checked = isMuted(box.dataset.mute);
    if (box.checked) setMuted(box.dataset.mute, true);
  }
}

function setMuted(speaker, muted) {
  const names = speaker.split(" ");
  const others = recall("muted", []).filter((name) => !names.includes(name));
  remember("muted", muted ? [...others, ...names] : others);
}

on("change", "[data-mute]", (box) => {
  setMuted(box.dataset.mute, box.checked);
  applyMutes();
});

let sending;
on("htmx:beforeRequest", "#say", (form) => (sending = form.elements.text.value));
on("htmx:afterRequest", "#say", (form, { detail }) => {
  const field = form.elements.text;
  if (detail.successful && field.value.startsWith(sending))
    field.value = field.value.slice(sending.length);
});

when("sheet", (id) => id === "chat-sheet" && chatButton.classList.remove("unread"));

when("updated", () => {
  applyMutes();
  const lines = $$("#chat-lines [data-line]");
  const fresh = lines.filter(
    (line) => line.dataset.line > lastLine && line.matches(":not(.mine, [hidden])"),
  );
  lastLine = Math.max(lastLine ?? 0, ...lines.map((line) => line.dataset.line));
  if (!fresh.length) return;
  const latest = fresh.at(-1);
  const text = latest.dataset.speaker
    ? $$("bdi", latest)
        .map((part) => `\u2068${part.textContent}\u2069`)
        .join(": ")
    : latest.textContent;
  if (latest.offsetParent && !$(".side").inert) $("#announcer").textContent = text;
  else {
    chatButton.classList.add("unread");
    toast(text);
  }
});
