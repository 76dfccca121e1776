// The door's page and the seating's: keeps polls from undoing taps, finds names, and swaps people.

import { $, $$, LOCALE, on, toast } from "./page.js";

const filled = (sentence, names) => sentence.replace(/\{(\w+)\}/g, (_all, key) => names[key]);

// An answer that was asked for before a change would show the change undone.
let changesOnTheirWay = 0;
let isPollOutdated = false;

// A new list would close a menu that is open.
const isChoosing = () => document.activeElement.matches("select");

// A tap may have changed a tick that the server left as it was, so the whole list is asked for.
on("htmx:configRequest", "#running", (_list, { detail }) => {
  if (detail.triggeringEvent?.type !== "refresh") return;
  detail.path = detail.path.replace(/seen=\w+/, "seen=");
});

document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.verb === "get") {
    isPollOutdated = changesOnTheirWay > 0;
    return;
  }
  if (isChoosing()) document.activeElement.blur();
  changesOnTheirWay += 1;
  isPollOutdated = true;
  xhr.addEventListener("loadend", () => {
    changesOnTheirWay -= 1;
    if (!changesOnTheirWay) htmx.trigger("#running", "refresh");
  });
});

on("htmx:beforeSwap", "#running", (_list, { detail }) => {
  if (detail.requestConfig.verb === "get" && (isPollOutdated || isChoosing())) {
    detail.shouldSwap = false;
  }
});

on("htmx:afterRequest", "form", (form, { detail }) => {
  if (!detail.successful) return;
  const { added } = form.dataset;
  if (added) toast(filled(added, { name: detail.requestConfig.formData.get("name") }));
  form.reset();
  showMatches();
});

// The door

const plain = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLocaleLowerCase(LOCALE).trim();

function showMatches() {
  if (!$("#new-name")) return;
  const typed = plain($("#new-name").value);
  for (const row of $$("[data-name]")) row.hidden = !plain(row.dataset.name).includes(typed);
  $("#no-match").hidden = Boolean($("[data-name]:not([hidden])"));
}

on("input", "#new-name", showMatches);

// Enter after half a name means “find”, and must not add a member of that name.
on("keydown", "#new-name", (_field, event) => {
  const first = $("[data-name]:not([hidden]) input");
  if (event.key !== "Enter" || !first) return;
  event.preventDefault();
  first.focus();
});

on("change", "[name=here]", () => $("#new-name").value && $("#new-name").select());

// The seating

const bar = $("#swap-bar");
const advice = bar && $("p", bar).textContent;
let chosen; // The button of whoever was tapped first.

const nameOn = (button) => `\u2068${$("bdi", button).textContent}\u2069`;

function choose(button) {
  chosen = button;
  for (const each of $$("[data-seat]")) each.setAttribute("aria-pressed", each === chosen);
  $("#sit-out").disabled = !chosen;
  $("p", bar).textContent = chosen ? filled(bar.dataset.chosen, { name: nameOn(chosen) }) : advice;
}

function send(path, fields) {
  const values = { round: $("#running").dataset.round, ...fields };
  choose(undefined);
  return htmx.ajax("POST", bar.dataset.path + path, { source: bar, values, swap: "none" });
}

let told; // What to say if the request on its way succeeds.

on("click", "[data-seat]", (other) => {
  const one = chosen;
  if (!one || one === other) return choose(one ? undefined : other);
  told = filled(bar.dataset.swapped, { one: nameOn(one), other: nameOn(other) });
  send("swap/", {
    one: one.dataset.member,
    one_seat: one.dataset.seat,
    other: other.dataset.member,
    other_seat: other.dataset.seat,
  });
});

on("click", "#sit-out", () => {
  told = advice;
  send("sit-out/", { member: chosen.dataset.member, out: "yes" });
});

on("htmx:afterRequest", "#swap-bar", (_bar, { detail }) => {
  if (detail.successful && !chosen) $("p", bar).textContent = told;
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && chosen && choose(undefined));

document.addEventListener("htmx:afterSwap", () => {
  showMatches();
  if (chosen) choose(document.getElementById(chosen.id) ?? undefined);
});
