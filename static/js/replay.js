// Steps through a finished deal. The server draws each position, and the address names it.

import { checkProofs } from "./fairness.js";
import { $, BUILD, UNREACHABLE, on, request, toast } from "./page.js";
import { finishReview } from "./reviewing.js";
import { fitScoreSheets } from "./score_sheet.js";

const STEP_MS = 900;
const REGIONS = ["board", "mark", "key-moves", "deals", "flags", "share", "sheet"];

const board = () => $("#board").dataset;
const shown = () => ({ move: Number(board().made), better: board().better });
let wanted = shown();
let latest = 0;
let playing;

async function show(position = wanted) {
  wanted = {
    move: Math.max(0, Math.min(position.move, board().last)),
    better: position.better ?? "",
  };
  const fields = { deal: board().deal, ...wanted, seat: $("#seen-from").value };
  const query = `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ""))}`;
  const mine = ++latest;
  $("#slider").value = wanted.move;
  const html = await request(query).then(
    (answer) => answer.ok && answer.text(),
    () => false,
  );
  if (mine !== latest) return;
  if (!html) {
    pause();
    wanted = shown();
    $("#slider").value = wanted.move;
    $("#seen-from").value = new URLSearchParams(location.search).get("seat") ?? "";
    toast(UNREACHABLE);
    return;
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  if (page.documentElement.dataset.build !== BUILD) {
    location.replace(query);
    return;
  }
  const [focused, scrolled] = [document.activeElement.id, $("#key-moves").scrollTop];
  for (const id of REGIONS) document.getElementById(id).replaceWith(page.getElementById(id));
  fitScoreSheets();
  $("#key-moves").scrollTop = scrolled;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  $("#announcer").textContent = $(".caption").textContent;
  history.replaceState(null, "", query);
}

function setPlaying(run) {
  playing = run;
  $("#play").dataset.playing = Boolean(run);
}

const pause = () => setPlaying(undefined);

/** Each step waits for the last to be shown, so a slow connection only plays more slowly. */
async function play(nextPosition) {
  const run = Symbol();
  setPlaying(run);
  while (playing === run) {
    const position = nextPosition();
    if (!position) return pause();
    await Promise.all([show(position), new Promise((done) => setTimeout(done, STEP_MS))]);
  }
}

function go(position) {
  pause();
  return show(position);
}

const STEPS = {
  first: () => 0,
  back: () => wanted.move - 1,
  next: () => wanted.move + 1,
  last: () => Number(board().last),
};
const KEYS = { ArrowLeft: "back", ArrowRight: "next" };

on("click", "[data-step]", (button) => go({ move: STEPS[button.dataset.step]() }));
on("input", "#slider", (slider) => go({ move: Number(slider.value) }));
on("change", "#seen-from", () => show());

on("click", "[data-position]", async (link, event) => {
  event.preventDefault();
  const query = new URL(link.href).searchParams;
  await go({ move: Number(query.get("move")), better: query.get("better") });
  $(query.has("better") ? ".position" : "#board").scrollIntoView({ block: "nearest" });
});

on("click", "#play", () => {
  if (playing) return pause();
  if (wanted.move >= board().last) wanted = { move: -1 };
  return play(() => wanted.move < board().last && { move: wanted.move + 1 });
});

on("click", "#play-better", () => {
  const [move, steps] = [wanted.move, Number(board().betterSteps)];
  let played = -1;
  $("#board").scrollIntoView({ block: "nearest" });
  play(() => played < steps && { move, better: ++played });
});

document.addEventListener("keydown", (event) => {
  const step = KEYS[event.key];
  if (!step || event.altKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  go({ move: STEPS[step]() });
});

/** An address that asks for the worst moment leads there once reviewed, unless a step came first. */
async function review() {
  if (!(await finishReview("#key-moves"))) return;
  if (!latest && new URLSearchParams(location.search).has("worst")) location.reload();
  else show();
}

on("click", "[data-review-again]", review);

new ResizeObserver(fitScoreSheets).observe($(".viewer"));
checkProofs();
if ($("[data-reviewing]")) review();
