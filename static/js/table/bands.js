// Shows each side's melds as fully as the felt has room for, and opens a rival's summary.

import { $, $$, on } from "../page.js";
import { selection } from "./hand.js";
import { sentences, table, when } from "./state.js";

const felt = $(".by-sides");
const SPREAD_FROM = 560;
// For our melds and for the rivals', from the roomiest, with the width of a spread card.
const LOOKS = [
  ...[68, 60, 52, 46, 40].map((card) => ["spread", "spread", card]),
  ["spread", "tiles", 40],
  ["tiles", "tiles"],
  ["small", "tiles"],
  ["small", "small"],
  ["tiles", "chips"],
  ["small", "chips"],
  ["small", "shut"],
  ["small", "paired"],
  ["chips", "shut"],
  ["chips", "paired"],
];
// Larger cards than these are not worth a second row.
const WRAPS_UP_TO = 52;
const FOLDED = ["chips", "shut"];
// Pixels by which our chips grow, as far as there is room, to be easier to tap.
const SPARE = [22, 16, 10, 5, 0];

let opened;

const fits = () => felt.scrollHeight <= felt.clientHeight;
const wraps = (tiles) => tiles.lastElementChild?.offsetTop > tiles.firstElementChild?.offsetTop;

function fit() {
  const [ours, rivals] = [$(".ours"), $$(".rival")];
  const zoom = getComputedStyle(felt).getPropertyValue("--zoom") || 1;
  for (const rival of rivals) rival.classList.remove("open");
  felt.classList.remove("terse");
  felt.style.removeProperty("--spare");
  felt.style.setProperty("--note-height", `${$(".pile-note")?.offsetHeight ?? 0}px`);
  for (const [own, theirs, card] of LOOKS) {
    if (card && felt.clientWidth < SPREAD_FROM) continue;
    if (card) felt.style.setProperty("--spread-card", `${card * zoom}px`);
    ours.dataset.look = own;
    $(".rivals").classList.toggle("paired", theirs === "paired");
    for (const rival of rivals) rival.dataset.look = theirs === "paired" ? "shut" : theirs;
    if (fits() && !(card > WRAPS_UP_TO && $$(".tiles").some(wraps))) break;
  }
  felt.classList.toggle("terse", !fits());
  for (const spare of ours.dataset.look === "chips" ? SPARE : []) {
    felt.style.setProperty("--spare", `${spare}px`);
    if (fits()) break;
  }
  for (const rival of rivals) {
    const folds = FOLDED.includes(rival.dataset.look) && Boolean($(".meld", rival));
    const isOpen = folds && rival === opened;
    $(".unfold", rival).hidden = !folds;
    $(".unfold", rival).ariaExpanded = isOpen;
    // It opens over its neighbours, so that nothing else moves.
    rival.style.height = isOpen ? `${rival.offsetHeight}px` : "";
    rival.classList.toggle("open", isOpen);
    if (isOpen) rival.dataset.look = "small";
    if ($(".tiles", rival)) $(".tiles", rival).inert = folds && !isOpen;
  }
}

function open(rival) {
  if (opened) opened.style.height = "";
  opened = rival;
  fit();
}

/** A meld that would take the selection says "4 + 3" in place of "4 of 7". */
function previewSizes() {
  const adding = table.phase === "discard" && selection().length;
  for (const meld of $$(".ours .meld:has(.spread)")) {
    const label = $("small", meld);
    label.dataset.usual ??= label.textContent;
    const sum = `${$$(".card", meld).length} + ${adding}`;
    label.textContent = adding && meld.matches(".accepts") ? sum : label.dataset.usual;
  }
}

for (const rival of $$(".rival")) {
  const button = { className: "unfold", ariaLabel: sentences.showMelds, hidden: true };
  rival.append(Object.assign(document.createElement("button"), button));
}
on("click", ".board", (_, { target }) => {
  if (target.closest(".open .meld")) return;
  const rival = target.closest(".rival:has(.unfold:not([hidden]))");
  if (rival || opened) open(rival === opened ? undefined : rival);
});
when("updated", () => open(opened));
when("lit", previewSizes);
const resizes = new ResizeObserver(fit);
for (const box of [felt, $("#set-aside")]) resizes.observe(box);
