// On clubs' pages, confirms what cannot be undone, and announces a new round.

import { $ } from "./page.js";

const title = document.title;
let headline;

/** A seat in a new round must reach someone who is not looking at this part of the page. */
function announce() {
  const announcer = $("#club-announcer");
  const now = $("#stage-heading")?.textContent.trim();
  if (!announcer || now === headline) return;
  const myTable = $("[data-my-table]");
  document.title = myTable ? `${now} · ${title}` : title;
  if (headline) {
    announcer.textContent = now;
    myTable?.scrollIntoView({ block: "center" });
  }
  headline = now;
}

announce();
document.addEventListener("htmx:afterSwap", announce);

// The server answers Start with a question when it looks too soon.
const startDialog = $("#start-dialog");
startDialog?.addEventListener("htmx:afterSwap", () => startDialog.showModal());

document.addEventListener("news", () => {
  startDialog?.close();
  if ($("[data-reload-on-news]")) location.reload();
});

document.addEventListener("htmx:confirm", (event) => {
  const button = event.detail.elt;
  if (!button.dataset.confirm) return;
  event.preventDefault();
  const dialog = $("#confirm-dialog");
  const about = document.getElementById(button.getAttribute("aria-describedby"));
  const said = [button, about].filter(Boolean).map((each) => each.textContent.trim());
  $("h2", dialog).textContent = said.join(": ");
  $("p", dialog).textContent = button.dataset.confirm;
  dialog.returnValue = "";
  // News may replace the button meanwhile, so the request is made from the dialog.
  const values = button.name ? { [button.name]: button.value } : {};
  dialog.onclose = () =>
    dialog.returnValue && htmx.ajax("POST", event.detail.path, { source: dialog, values });
  dialog.showModal();
});
