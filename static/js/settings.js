// Settings belong to the device: large cards on the tablet need not mean large cards everywhere.

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  sound: false,
  notify: false,
  fourColours: false,
  largeCards: false,
  confirmDiscards: true,
  shortcuts: true,
  sortBy: "suit",
};

export const setting = (name) => recall("settings", {})[name] ?? DEFAULTS[name];

export function changeSetting(name, value) {
  remember("settings", { ...recall("settings", {}), [name]: value });
  applySettings();
}

export function applySettings() {
  document.documentElement.classList.toggle("four-colours", setting("fourColours"));
  document.documentElement.classList.toggle("large-cards", setting("largeCards"));
}
