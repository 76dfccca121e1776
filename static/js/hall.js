// Fits the hall's lists to its screen, turns the pages of those that are too long, and stays awake.

import { $, $$ } from "./page.js";

const PAGE_MS = 8000;
const OUT_OF_TOUCH_MS = 15000;
// Sizes of type to try, in hundredths of the screen's shorter side. The last reads across a room.
const SIZES = [6, 5.4, 4.8, 4.3, 3.9, 3.5, 3.2];

let turns = 0;
let heardAt = Date.now();

/** A list runs on in columns to the right of its window, so a page is one window's width. */
function pagesOf(list) {
  const gap = Number.parseFloat(getComputedStyle(list).columnGap) || 0;
  const step = list.getBoundingClientRect().width + gap;
  return { step, count: Math.max(1, Math.ceil((list.scrollWidth + gap - 2) / step)) };
}

function showPages() {
  for (const pane of $$(".pane")) {
    const list = $("ol", pane);
    const { step, count } = pagesOf(list);
    const page = turns % count;
    list.style.setProperty("--shift", `${-page * step}px`);
    $(".page-number", pane).textContent = count > 1 ? `${page + 1}/${count}` : "";
  }
}

function fit() {
  for (const list of $$(".pane ol")) {
    for (const size of SIZES) {
      list.style.setProperty("--size", size);
      if (pagesOf(list).count === 1) break;
    }
  }
  showPages();
}

fit();
document.fonts.ready.then(fit);
addEventListener("resize", fit);
document.addEventListener("htmx:afterSwap", fit);

setInterval(() => {
  if (!$("#hold-pages").checked) turns += 1;
  showPages();
  $("#out-of-touch").hidden = Date.now() - heardAt < OUT_OF_TOUCH_MS;
}, PAGE_MS);

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful } }) => {
  // Its reader is no longer a member, or the club has gone.
  if (xhr.status === 403 || xhr.status === 404) location.reload();
  if (!successful) return;
  heardAt = Date.now();
  $("#out-of-touch").hidden = true;
});

const fullScreen = $("#full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);

// Browsers allow this only over HTTPS, and drop it whenever the page is hidden.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
