// Behaviour that any page may use.

import {
  $,
  $$,
  PATIENCE_MS,
  UNREACHABLE,
  csrfToken,
  explanation,
  headers,
  on,
  siteSentences,
  toast,
} from "./page.js";
import "./settings.js";
import "./double_taps.js";
import "./times.js";

// Browsers allow one only over HTTPS or on localhost. Without it, they show their own offline page.
navigator.serviceWorker
  ?.register(`/service-worker.js?language=${document.documentElement.lang}`)
  .catch(() => {});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, headers());
});

function reportFailure({ detail }) {
  const { successful, xhr, requestConfig, elt: control } = detail;
  const isPoll = requestConfig.verb === "get" && !requestConfig.triggeringEvent;
  // A failed poll is simply tried again.
  if (successful || isPoll) return;
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  if (control.type === "radio") {
    for (const each of $$("input", control.closest("fieldset"))) each.checked = each.defaultChecked;
  }
  toast(
    xhr.status ? explanation(xhr.getResponseHeader("Content-Type"), xhr.responseText) : UNREACHABLE,
  );
}

// A request that a newer one replaced has no answer either, but it has not failed.
document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.xhr.status) reportFailure(event);
});
document.addEventListener("htmx:sendError", reportFailure);
document.addEventListener("htmx:timeout", reportFailure);

// A control that is replaced while it is pressed gets no click, so the news waits for the next poll.
let isPressing = false;
document.addEventListener("pointerdown", () => (isPressing = true));
document.addEventListener("pointerup", () => (isPressing = false));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const willPollAgain = detail.requestConfig.elt.matches("[hx-trigger*=every]");
  // Neither is enough alone: a menu can swallow the release, and :active lingers after a tap.
  if (willPollAgain && isPressing && $(":active")) detail.shouldSwap = false;
});

// A log-in in another tab changes the token. A form about one person must not act for the next.
on("submit", "form:not([data-personal]):has([name=csrfmiddlewaretoken])", (form) => {
  const field = form.elements.csrfmiddlewaretoken;
  field.value = csrfToken() || field.value;
});

// A second tap would abandon the first answer, and with it a new guest's only cookie.
on("submit", "form[method=post]", (form, event) => {
  if (form.ariaBusy) {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), PATIENCE_MS);
});

async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers withhold the clipboard on plain HTTP, but still copy a selection.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    field.className = "unseen";
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}

on("click", "[data-copy]", async (button) => {
  const link = button.dataset.copy;
  toast(
    (await copy(link, button))
      ? siteSentences.copied
      : siteSentences.copyThis.replace("{link}", link),
  );
});

for (const button of $$("[data-share]")) button.hidden = !navigator.share;
on("click", "[data-share]", (button) => {
  // It rejects when the person closes the sheet.
  navigator.share({ title: siteSentences.comeAndPlay, url: button.dataset.share }).catch(() => {});
});

on("click", "input[readonly]", (field) => field.select());

on("click", "[data-open]", (button) => {
  $("dialog[open]")?.close();
  document.getElementById(button.dataset.open).showModal();
});

on("click", "dialog", (dialog, { target, clientX: x, clientY: y }) => {
  const box = dialog.getBoundingClientRect();
  const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
  if (target === dialog && outside) dialog.close();
});

document.addEventListener("click", ({ target }) => {
  for (const menu of $$("[data-menu][open]")) menu.open = menu.contains(target);
});

for (const field of $$("[name=zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

function showFirstError(error) {
  const field = $("input, select, textarea", error.closest(".field, .inline") ?? error);
  if (!field) error.tabIndex = -1;
  (field ?? error).focus({ preventScroll: true });
  error.scrollIntoView({ block: "center" });
}

if ($(".errorlist") && !$("[autofocus][aria-invalid]")) showFirstError($(".errorlist"));

on("click", "[data-dismiss]", (button) => button.parentElement.remove());
on("htmx:afterSwap", "#seat-link", (link) => link.scrollIntoView({ block: "nearest" }));

on("change", ".games [name=game]", ({ value }) => {
  for (const each of $$("[data-for-game]")) each.hidden = each.dataset.forGame !== value;
  for (const link of $$("#create-table, #keep-score")) link.search = `?game=${value}`;
});
