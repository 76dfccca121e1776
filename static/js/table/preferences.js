// Applies the table's settings as they change: notifications, sound and large print.

import { $, on, toast } from "../page.js";
import { changeSetting } from "../settings.js";
import { canNotify } from "./announcements.js";
import { fit } from "./fit.js";
import { setMuted, sound } from "./sounds.js";
import { sentences } from "./state.js";

$("[data-setting=notify]").closest("label").hidden = !canNotify;

on("change", "[data-setting=notify]:checked", async () => {
  if ((await Notification.requestPermission()) === "granted") return;
  changeSetting("notify", false);
  toast(sentences.notificationsBlocked);
});
on("change", "[data-setting=sound]:checked", () => {
  setMuted(false);
  sound("myTurn");
});
on("change", "[data-setting=largePrint]", fit);
