// Opens the browser's own dialog for printing.

import { on } from "./page.js";

on("click", "#print", () => print());
