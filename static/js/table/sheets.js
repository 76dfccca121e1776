// Opens the scores, moves and chat as sheets, where there is no room beside the felt.

import { $, $$, on } from "../page.js";
import { emit, when } from "./state.js";

const scrollToEnd = (box) => (box.scrollTop = box.scrollHeight);

export function showSheet(id) {
  const closing = $("[data-sheet][aria-expanded=true]");
  for (const button of $$("[data-sheet]")) {
    button.setAttribute("aria-expanded", button.dataset.sheet === id);
    document
      .getElementById(button.dataset.sheet)
      .classList.toggle("open", button.dataset.sheet === id);
  }
  if (!id) {
    closing?.focus();
    return;
  }
  const sheet = document.getElementById(id);
  $$("[data-keep-at-end]", sheet).forEach(scrollToEnd);
  sheet.focus();
  emit("sheet", id);
}

on("click", "[data-sheet]", ({ dataset }) =>
  showSheet($(".sheet.open")?.id === dataset.sheet ? "" : dataset.sheet),
);
on("click", "[data-sheet-close]", () => showSheet(""));
on("pointerdown", ".board, .waiting-room, #result-screen", () => $(".sheet.open") && showSheet(""));
on("keydown", ".sheet.open", (_, { key }) => key === "Escape" && showSheet(""));

// A list follows its newest line, unless the reader has scrolled back.
let following = $$("[data-keep-at-end]");
when("updating", () => {
  following = $$("[data-keep-at-end]").filter(
    (box) => box.scrollHeight - box.scrollTop - box.clientHeight < 30,
  );
});
when("updated", () => following.forEach(scrollToEnd));
