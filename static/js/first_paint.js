// Works out the settings before anything is drawn, so that small print never flashes up. A module
// would run too late. settings.js takes over from here.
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
  root.classList.toggle("large-print", settings.largePrint === true);
}
