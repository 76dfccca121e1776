// A member's settings are kept with the account, and anyone else's in the browser.

import { $, $$, on, request, siteSentences, toast } from "./page.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  sound: false,
  muted: false,
  notify: false,
  fourColours: false,
  largePrint: false,
  confirmDiscards: true,
  shortcuts: true,
  sortBy: "suit",
  theme: "device",
  felt: "green",
  back: "hearts",
};
// Each browser gives its own permission to notify, and is in its own room.
const OF_THE_DEVICE = ["notify", "muted"];

const root = document.documentElement;
const chosen = JSON.parse(root.dataset.settings);
const account = JSON.parse($("#account-settings")?.textContent ?? "null");
const only = (settings, isWanted) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => isWanted(name)));
const isOfTheDevice = (name) => OF_THE_DEVICE.includes(name);

export const setting = (name) => chosen[name] ?? DEFAULTS[name];

function apply() {
  root.classList.toggle("four-colours", setting("fourColours"));
  for (const box of $$("[data-setting]")) {
    const value = setting(box.dataset.setting);
    box.checked = box.type === "radio" ? box.value === value : value;
  }
}

/** Clears the browser's settings once the account has them, so the next account does not. */
function noteAccount() {
  remember("account-settings", account);
  remember("settings", only(recall("settings", {}), isOfTheDevice));
}

// One at a time, so that the last choice is the one that stays.
let saving = Promise.resolve();
let unsaved = {};

/** Saves changes. Until that succeeds they are kept for first_paint.js, and retried. */
function save(changes) {
  const key = `changes:${$("meta[name=member]").content}`;
  const sent = { ...unsaved, ...changes };
  unsaved = sent;
  remember(key, { changes: sent });
  saving = saving.then(async () => {
    const answer = await request("/accounts/settings/", sent).catch(() => null);
    if (!answer?.ok) return toast(siteSentences.unsaved);
    Object.assign(account, sent);
    noteAccount();
    if (unsaved !== sent) return;
    unsaved = {};
    remember(key, { changes: sent, savedAt: Date.now() });
  });
}

export function changeSetting(name, value) {
  if (chosen[name] === value) return;
  chosen[name] = value;
  if (account && !isOfTheDevice(name)) save({ [name]: value });
  else remember("settings", { ...recall("settings", {}), [name]: value });
  root.dataset.settings = JSON.stringify(chosen);
  document.dispatchEvent(new Event("settings-changed"));
  apply();
}

apply();
on("change", "[data-setting]", (box) =>
  changeSetting(box.dataset.setting, box.type === "radio" ? box.value : box.checked),
);

if (account) {
  const isAccounts = (name) => name in DEFAULTS && !isOfTheDevice(name);
  const lacking = only(chosen, (name) => isAccounts(name) && chosen[name] !== account[name]);
  if (Object.keys(lacking).length) save(lacking);
  else noteAccount();
}
