// Puts the server's HTML on the page. An older table never replaces a newer one.

import { $$, BUILD, on } from "../page.js";
import { emit, readTable, table } from "./state.js";

// Each region's HTML as the server wrote it, before any script added to it.
const shown = new Map($$("div[id]").map((element) => [element.id, element.outerHTML]));

export function parseRegions(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  return new Map([...holder.content.children].map((element) => [element.id, element]));
}

export const revisionOf = (regions) => Number(regions.get("table").dataset.revision);

export function swap(element) {
  shown.set(element.id, element.outerHTML);
  htmx.swap(document.getElementById(element.id), element.outerHTML, { swapStyle: "outerHTML" });
}

export function showRegions(regions) {
  if (regions.get("table").dataset.build !== BUILD) {
    location.reload();
    return;
  }
  if (revisionOf(regions) < table.revision) return;
  const before = { ...table };
  const focused = document.activeElement;
  const focusedPlace = $$("#hand > button").indexOf(focused);
  const changed = [...regions.values()].filter(
    (element) => shown.get(element.id) !== element.outerHTML,
  );

  emit("updating");
  changed.forEach(swap);
  readTable();
  emit("updated", before);

  const focusIsLost = document.activeElement === document.body;
  if (focusIsLost && focused.id) {
    const cards = $$("#hand > button");
    const neighbour = cards[Math.min(focusedPlace, cards.length - 1)];
    (document.getElementById(focused.id) ?? neighbour)?.focus({ preventScroll: true });
  }
}

// A mouse gives no click if news replaces its button between press and release, as it does when
// two people press Next deal together. A finger does.
let pressed;
document.addEventListener("mousedown", ({ target, button }) => {
  pressed = button === 0 && target.closest("button[id]");
});
on("mouseup", "button[id]", (released, event) => {
  const isSame =
    pressed && pressed.id === released.id && pressed.textContent === released.textContent;
  if (isSame && !pressed.isConnected) released.dispatchEvent(new MouseEvent("click", event));
  pressed = undefined;
});
