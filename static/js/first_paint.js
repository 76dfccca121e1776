// Works out the settings before anything is drawn, so that neither small print nor a bright page
// ever flashes up. A module would run too late. settings.js says when they change.
{
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(`rummy:${key}`));
    } catch {
      return null;
    }
  };
  const root = document.documentElement;
  const account = document.getElementById("account-settings")?.textContent;
  // Large print took the place of large cards.
  const { largeCards, ...browsers } = stored("settings") ?? {};
  if (largeCards) browsers.largePrint ??= true;
  // A member's change may not have reached the server by the time that it made this page.
  const latest = stored(`changes:${document.querySelector("meta[name=member]")?.content}`);
  const isOnTheWay = latest && (latest.savedAt ?? Infinity) >= performance.timeOrigin;
  // The last account's still hold where nobody is logged in, as on the way to logging in again.
  const settings = account
    ? { ...browsers, ...JSON.parse(account), ...(isOnTheWay && latest.changes) }
    : { ...stored("account-settings"), ...browsers };
  root.dataset.settings = JSON.stringify(settings);

  const darkDevice = matchMedia("(prefers-color-scheme: dark)");

  /** The browser's own bar takes the colour of the page under it. */
  const tintBar = () => {
    if (!document.body) return;
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector("meta[name=theme-color]").content = backgroundColor;
  };

  const applyLook = () => {
    const { theme, felt = "", back = "", largePrint } = JSON.parse(root.dataset.settings);
    root.classList.toggle("large-print", largePrint === true);
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && darkDevice.matches));
    Object.assign(root.dataset, { felt, back });
    requestAnimationFrame(tintBar);
  };

  applyLook();
  darkDevice.addEventListener("change", applyLook);
  document.addEventListener("settings-changed", applyLook);
  document.addEventListener("DOMContentLoaded", tintBar);
  // A tablet's bar is paper on its side, and felt upright.
  window.addEventListener("resize", tintBar);
}
