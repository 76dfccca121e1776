// A score sheet whose columns are too narrow for its names or figures gives each side a row.

import { $$ } from "./page.js";

const spills = (cell) => cell.scrollWidth > cell.clientWidth;

export function fitScoreSheets() {
  for (const sheet of $$(".score-sheet").filter((each) => each.clientWidth)) {
    // It opens at the latest deal, and then stays where the reader has put it.
    const scrolled = sheet.matches(".turned") ? sheet.scrollLeft : undefined;
    sheet.classList.remove("turned");
    sheet.classList.toggle("turned", $$("td, th, bdi", sheet).some(spills));
    sheet.scrollLeft = scrolled ?? sheet.scrollWidth;
  }
}
