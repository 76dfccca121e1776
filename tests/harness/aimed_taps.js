// Playwright aims again if a control moves before it is pressed, but not if it moves in the few
// milliseconds between the press and its click. It acts faster than any answer can come, so that
// happens by chance. Such a click goes to the control that was pressed.
(() => {
  let press;

  function note({ target, x, y }) {
    press = { target, x, y, top: target.getBoundingClientRect().top };
  }

  function follow(event) {
    const { target, x, y, top } = press ?? {};
    press = undefined;
    const isStill = Math.hypot(event.x - x, event.y - y) < 2;
    if (!isStill || !target.checkVisibility() || target.contains(event.target)) return;
    if (target.getBoundingClientRect().top === top) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    target.dispatchEvent(new MouseEvent("click", event));
  }

  addEventListener("pointerdown", note, { capture: true });
  addEventListener("click", follow, { capture: true });
})();
