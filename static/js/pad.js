// On a score pad, keeps what is being typed, and says when the points change or may be behind.

import { $, $$, on } from "./page.js";
import "./minus_key.js";

const fields = () => $$("#deal-form .points-field input");
const isTyping = () => fields().some((field) => field.value || field === document.activeElement);

// A form in use stays the form for the deal that it was begun for, so the server can tell a repeat.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (event.target.id === "pad-entry" && isTyping()) event.detail.shouldSwap = false;
});

on("htmx:beforeRequest", "#pad-board", (_board, event) => {
  if (document.hidden) event.preventDefault();
});

on("htmx:beforeOnLoad", "#pad-board", (_board, event) => {
  if (event.detail.xhr.getResponseHeader("HX-Refresh") && isTyping()) event.preventDefault();
});

on("htmx:afterRequest", "#pad-board", (_board, { detail: { xhr } }) => {
  $("#pad-offline").hidden = xhr.status > 0 && xhr.status < 500;
});

on("htmx:afterSwap", "#pad-board", (board) => {
  const parts = $$("header > *, .notice, h3, .total b", board).map((part) => part.textContent);
  $("#pad-announcer").textContent = parts.join(". ");
});

on("htmx:afterSwap", "#deal-form", (form) => {
  const trouble = $(".notice, .errorlist", form);
  ($("[aria-invalid]", form) ?? $(".notice .button", form) ?? fields()[0]).focus();
  trouble?.scrollIntoView({ block: "center" });
});

function fitNames() {
  const lines = $("#deal-lines");
  if (!lines) return;
  lines.classList.remove("names-turned");
  lines.classList.toggle("names-turned", lines.scrollWidth > lines.clientWidth);
}

// The heading changes size with the screen and with large print, but not with the names.
new ResizeObserver(fitNames).observe($(".pad-heading"));
document.addEventListener("htmx:afterSettle", fitNames);

// A number pad's Enter key moves on to the next side, and saves only from the last.
on("keydown", "#deal-form .points-field input", (field, event) => {
  const next = fields()[fields().indexOf(field) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
});

on("click", "#deal-lines tbody td", (cell) => $("a", cell.parentElement)?.click());
