// Copies the state of #table to the body, where the stylesheets can select on it plainly.

import { $ } from "../page.js";
import { table, when } from "./state.js";

const CROWD = 5;

when("updated", () => {
  const classes = {
    "is-crowded": table.seats >= CROWD,
    "is-seated": table.seated,
    "is-playing": table.live && table.seated,
    "is-watching": table.live && !table.seated,
    "is-my-turn": table.myTurn,
    "is-paused": $("#table").matches("[data-paused]"),
    "has-bare-felt": $("#table").matches("[data-flags~=bare]"),
    "has-hints": $("#table").matches("[data-flags~=hints]"),
  };
  for (const [name, holds] of Object.entries(classes)) document.body.classList.toggle(name, holds);
  document.body.dataset.players = table.seats;
});
