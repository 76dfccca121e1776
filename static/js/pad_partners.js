// While names are typed for a score pad, says who will be whose partner.

import { $$, on } from "./page.js";

const fields = () => $$(".pad-names input");

function showPartners() {
  const names = fields()
    .map((field) => field.value.trim())
    .filter(Boolean);
  for (const seat of $$(".partners [data-seat]")) {
    const isThisMany = Number(seat.closest(".partners").dataset.size) === names.length;
    const { seat: index } = seat.dataset;
    seat.textContent = isThisMany ? names[index] : fields()[index].labels[0].textContent;
  }
}

showPartners();
on("input", ".pad-names input", showPartners);
document.addEventListener("htmx:afterSettle", showPartners);

// Enter would start the pad before the other names were typed.
on("keydown", ".pad-names input", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const shown = fields().filter((each) => each.offsetParent);
  (shown[shown.indexOf(field) + 1] ?? field.form.querySelector("button")).focus();
});
