// Keeps the table's socket open, and polls when it fails. A move is never queued.

import { $, BUILD, UNREACHABLE, explanation, request } from "../page.js";
import { parseRegions, revisionOf, showRegions } from "./regions.js";
import { attemptFields, emit, isAttempt, path, table } from "./state.js";

const DISMISSED = 4000;
const QUICK_POLL_MS = 1500;
const SLOW_POLL_MS = 15000;
const PONG_MS = 3000;
const LONGEST_RETRY_MS = 6000;

let socket;
// Open is not enough: some proxies accept a socket and then pass nothing.
let socketWorks = false;
let heard;
let failures = 0;
let retryTimer;
let pollTimer = setTimeout(poll, 2 * QUICK_POLL_MS);

export const isOffline = () => !$("#offline").hidden;

function setOffline(offline) {
  if (offline === isOffline()) return;
  $("#offline").hidden = !offline;
  emit("connection");
}

/** An open socket counts as being there, so a slow table in the background only polls. */
const isResting = () => table.slow && document.hidden;

export function connect() {
  clearTimeout(retryTimer);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socketWorks = false;
  if (isResting() || isAttempt) return;
  const query = new URLSearchParams({ build: BUILD, language: document.documentElement.lang });
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws${path}?${query}`);
  // The socket sends only what changed since its own last message, which a poll may have passed.
  const known = new Map();

  socket.onmessage = ({ data }) => {
    const regions = parseRegions(data);
    const pong = regions.get("pong")?.dataset;
    if (pong) {
      if (Number(pong.revision) !== heard) return;
      pollAfter(SLOW_POLL_MS);
      emit("polled", Number(pong.now));
      return;
    }
    const advice = regions.get("advice");
    if (advice) {
      // Two pings that a stall delivers together are refused as malformed, which no move is.
      if (advice.dataset.status !== "400") emit("refused", advice.textContent);
      return;
    }
    [socketWorks, failures] = [true, 0];
    pollAfter(SLOW_POLL_MS);
    setOffline(false);
    for (const [id, element] of regions) known.set(id, element);
    heard = revisionOf(known);
    showRegions(known);
    known.delete("result");
  };

  socket.onclose = ({ code }) => {
    if (code === DISMISSED) return reload();
    const wait = Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
    retryTimer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
    // After a restart every page is here at once, so each tries a socket before it polls.
    if (!socketWorks) return poll();
    socketWorks = false;
    return setOffline(true);
  };
}

let leaving = false;
addEventListener("beforeunload", () => (leaving = true));
// Safari on phones sends no beforeunload.
addEventListener("submit", ({ target }) => (leaving ||= target.method === "post"));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function reload() {
  // Leaving a table closes its socket, and that must not cut short the way to the lobby.
  if (!leaving) location.replace(path);
}

function pollAfter(wait) {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(pollUnlessSocketAnswers, wait);
}

/** A poll costs the server more than a move, and a ping next to nothing. */
function pollUnlessSocketAnswers() {
  if (socketWorks) socket.send("ping");
  pollTimer = setTimeout(poll, socketWorks ? PONG_MS : 0);
}

export async function poll() {
  if (isAttempt) return undefined;
  const asked = table.revision;
  try {
    const answer = await request(`${path}poll/?revision=${asked}&build=${BUILD}`);
    if ([403, 404, 410].includes(answer.status)) return reload();
    if (answer.status === 200) {
      const regions = parseRegions(await answer.text());
      // Only a site restored from a backup goes backwards.
      if (revisionOf(regions) < asked) return reload();
      const wasSeated = table.seated;
      showRegions(regions);
      // Only the whole page says what became of the seat.
      if (wasSeated && !table.seated) return reload();
      // The socket missed this, so it may have died without saying so.
      if (socketWorks && heard === asked) connect();
    }
    setOffline(!answer.ok);
    if (answer.ok) emit("polled", Number(answer.headers.get("Server-Time")));
  } catch {
    setOffline(true);
  }
  // The socket's own retries are what bring the page back, so they must be running.
  if (isOffline() && socketWorks) connect();
  return pollAfter(socketWorks || isOffline() || isResting() ? SLOW_POLL_MS : QUICK_POLL_MS);
}

/** Polls after a request that changed the table, unless the socket brings the change. */
const catchUp = () => socketWorks || poll();

/** For a route that can answer with the table, which saves that poll. */
export async function postAndCatchUp(route, fields) {
  const asks = !socketWorks && { with_table: "yes" };
  const answer = await request(`${path}${route}/`, { ...fields, ...asks });
  if (asks && answer.status === 200) showRegions(parseRegions(await answer.text()));
  else if (answer.ok) await catchUp();
  return answer;
}

export async function sendMove(move) {
  const fields = { move, version: String(table.version), ...attemptFields() };
  if (socketWorks) return socket.send(JSON.stringify(fields));
  try {
    const answer = await request(`${path}move/`, fields);
    const body = await answer.text();
    if (answer.ok) return showRegions(parseRegions(body));
    emit(
      "refused",
      answer.status === 409 ? "" : explanation(answer.headers.get("Content-Type"), body),
    );
  } catch {
    emit("refused", UNREACHABLE);
    await poll();
  }
  return undefined;
}

/** A socket can look open long after a sleep or a change of network has broken it. */
function wake() {
  if (!socketWorks) connect();
  poll();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) wake();
  else if (table.slow) connect();
});
addEventListener("online", wake);
addEventListener("offline", poll);
document.addEventListener("htmx:afterRequest", catchUp);
