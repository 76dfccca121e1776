// Fetches a table's styles and scripts into the browser's cache while its player reads the lobby.
// Safari ignores <link rel="prefetch">.

import { $, $$, on } from "./page.js";

const addressesIn = (within) =>
  $$("link, script[src]", within).map(
    (element) => element.getAttribute("href") ?? element.getAttribute("src"),
  );

const asked = new Set(addressesIn(document.head));

function fetchAhead() {
  const game = $("[name=game]:checked")?.value;
  const lists = $$(`#files-of-any-table, #files-of-${game}`);
  for (const address of lists.flatMap(({ content }) => addressesIn(content))) {
    if (asked.has(address)) continue;
    asked.add(address);
    // It goes on after the tap that leaves this page. The table asks again for any that fails.
    fetch(address, { priority: "low", keepalive: true })
      .then((answer) => answer.blob())
      .catch(() => {});
  }
}

// The lobby's own pictures are drawn first.
addEventListener("load", () => requestAnimationFrame(() => setTimeout(fetchAhead)));
on("change", "[name=game]", fetchAhead);
