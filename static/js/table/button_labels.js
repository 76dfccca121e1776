// Shrinks a button's label if one of its words is too long for a line.

import { $, $$ } from "../page.js";
import { when } from "./state.js";

// In pixels. Below this, the word is broken instead.
const SMALLEST = 11;

function fitLabel(button) {
  button.style.fontSize = "";
  button.classList.add("unbroken");
  const words = document.createRange();
  words.selectNodeContents(button);
  const isTooLong = () => words.getBoundingClientRect().width > button.clientWidth - 2;
  let size = parseFloat(getComputedStyle(button).fontSize);
  while (size > SMALLEST && isTooLong()) {
    size = Math.max(SMALLEST, size - 1);
    button.style.fontSize = `${size}px`;
  }
  button.classList.toggle("unbroken", !isTooLong());
}

function fitLabels() {
  for (const button of $$(".actions .button, #gauge .button")) {
    if (button.clientWidth) fitLabel(button);
  }
}

when("updated", fitLabels);
when("lit", fitLabels);
new ResizeObserver(() => requestAnimationFrame(fitLabels)).observe($(".tray"));
