// New lines of chat, and muting, which is this browser's own business.

import { $, $$, on, toast } from "../page.js";
import { recall, remember } from "../storage.js";
import { when } from "./state.js";

const chatButton = $("[data-sheet=chat-sheet]");
let lastLine;

function applyMutes() {
  const muted = recall("muted", []);
  for (const line of $$("#chat-lines [data-user]")) line.hidden = muted.includes(line.dataset.user);
  for (const box of $$("[data-mute]")) box.checked = muted.includes(box.dataset.mute);
}

on("change", "[data-mute]", ({ checked, dataset: { mute } }) => {
  const others = recall("muted", []).filter((user) => user !== mute);
  remember("muted", checked ? [...others, mute] : others);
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
  const text = latest.dataset.user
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
