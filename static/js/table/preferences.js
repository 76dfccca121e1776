// The Settings dialog.

import { $, $$, on, toast } from "../page.js";
import { changeSetting, setting } from "../settings.js";
import { chime } from "./attention.js";
import { fit } from "./fit.js";

for (const box of $$("[data-setting]")) box.checked = setting(box.dataset.setting);
$("[data-setting=notify]").closest("label").hidden = !(isSecureContext && "Notification" in window);

on("change", "[data-setting]", async (box) => {
  const name = box.dataset.setting;
  if (name === "notify" && box.checked && (await Notification.requestPermission()) !== "granted") {
    box.checked = false;
    toast("This browser has notifications blocked for the site.");
  }
  changeSetting(name, box.checked);
  if (name === "sound" && box.checked) chime();
  fit();
});
