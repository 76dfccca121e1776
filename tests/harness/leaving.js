// Playwright waits for the page that a click leads to, but not for a tap's. This says if one is due.
(() => {
  let submit;
  let navigates = false;

  // A form starts to navigate only a frame later.
  addEventListener("submit", (event) => (submit = event), { capture: true });
  navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    navigates = !destination.sameDocument && downloadRequest === null;
  });

  const method = () => submit.submitter?.formMethod || submit.target.method;
  window.isLeaving = () =>
    navigates || (submit && !submit.defaultPrevented && method() !== "dialog");
})();
