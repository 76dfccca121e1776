// Choosing a preset fills in each house rule. A preset is ticked only while the rules match it.

import { $$, on } from "./page.js";

const fieldsOf = (named) => Object.entries(JSON.parse(named.dataset.fields));

on("change", "[data-fields]", (named) => {
  for (const [name, value] of fieldsOf(named)) named.form.elements[name].value = value;
});

on("change", "#house-rules details input", ({ form }) => {
  for (const named of $$("[data-fields]", form)) {
    named.checked = fieldsOf(named).every(([name, value]) => form.elements[name].value === value);
  }
});
