// Gives a field for points a minus key, which a phone's number pad may lack.

import { on } from "./page.js";

const SIGN = /^\s*([-+−–—])\s*/;

// Taking the focus would close the number pad.
on("mousedown", "[data-minus]", (_key, event) => event.preventDefault());

on("click", "[data-minus]", (key) => {
  const field = document.getElementById(key.dataset.minus);
  const wasNegative = (field.value.match(SIGN)?.[1] ?? "+") !== "+";
  field.value = (wasNegative ? "" : "−") + field.value.replace(SIGN, "");
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
});
