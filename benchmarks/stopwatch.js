// Times, from inside a page, what its player sees. Each time is taken once a frame has been drawn.
{
  const now = () => performance.timeOrigin + performance.now();
  const $ = (selector) => document.querySelector(selector);
  const drawn = (isSo) =>
    new Promise((done) => {
      const look = () => (isSo() ? setTimeout(() => done(now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  const hasLoaded = (file) =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes(file));

  let hasRunScripts = false;
  addEventListener("DOMContentLoaded", () => (hasRunScripts = true));
  addEventListener(
    "pointerup",
    ({ timeStamp }) => (sessionStorage.tappedAt = performance.timeOrigin + timeStamp),
    { capture: true },
  );
  const sinceTap = (time) => time - Number(sessionStorage.tappedAt);
  localStorage["rummy:settings"] = JSON.stringify({ confirmDiscards: false });

  if (location.pathname === "/") {
    const isUsable = () => hasRunScripts && hasLoaded("cards.svg");
    window.lobbyIsUsable = drawn(isUsable).then((time) => time - performance.timeOrigin);
  } else {
    window.cardsAreInHand = drawn(() => $("#hand.placed .card") && !$(".ghost")).then(sinceTap);
  }

  const isUnderWay = ({ effect }) => effect.getComputedTiming().progress > 0;

  window.timeNextMove = () => {
    const { version } = $("#table").dataset;
    const hasLeft = () => $(".ghost")?.getAnimations().some(isUnderWay);
    const isStored = () => $("#table").dataset.version !== version;
    window.moveTimes = Promise.all([drawn(hasLeft), drawn(isStored)]).then((times) =>
      times.map(sinceTap),
    );
  };
}
