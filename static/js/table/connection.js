// The socket, with polling behind it. Nothing is queued: a move goes now, or not at all.

import { $, UNREACHABLE, explanation, request } from "../page.js";
import { parseRegions, revisionOf, showRegions } from "./regions.js";
import { emit, path, table } from "./state.js";

const DISMISSED = 4000;
const QUICK_POLL_MS = 1500;
const SLOW_POLL_MS = 12000;
const LONGEST_RETRY_MS = 6000;

let socket;
let failures = 0;
let retryTimer;
let pollTimer;

const socketIsOpen = () => socket?.readyState === WebSocket.OPEN;
export const isOffline = () => !$("#offline").hidden;

function setOffline(offline) {
  if (offline === isOffline()) return;
  $("#offline").hidden = !offline;
  emit("connection");
}

export function connect() {
  clearTimeout(retryTimer);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws${path}`);
  // The socket sends only what changed since its own last message, which a poll may have passed.
  const known = new Map();

  socket.onmessage = ({ data }) => {
    const regions = parseRegions(data);
    const advice = regions.get("advice");
    if (advice) {
      emit("refused", advice.textContent);
      if (!advice.textContent) poll();
      return;
    }
    failures = 0;
    setOffline(false);
    regions.forEach((element, id) => known.set(id, element));
    showRegions(known);
    known.delete("result");
  };

  socket.onclose = ({ code }) => {
    if (code === DISMISSED) return reload();
    if (known.size) setOffline(true);
    const wait = Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++);
    retryTimer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
    return poll();
  };
  schedulePoll();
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

function schedulePoll() {
  clearTimeout(pollTimer);
  const wait = socketIsOpen() && !isOffline() ? SLOW_POLL_MS : QUICK_POLL_MS;
  pollTimer = setTimeout(poll, wait);
}

export async function poll() {
  const asked = table.revision;
  try {
    const answer = await request(`${path}poll/?revision=${asked}`);
    if ([403, 404, 410].includes(answer.status)) return reload();
    if (answer.status === 200) {
      const regions = parseRegions(await answer.text());
      // Only a site restored from a backup goes backwards.
      if (revisionOf(regions) < asked) return reload();
      showRegions(regions);
    }
    setOffline(!answer.ok);
    if (answer.ok) emit("polled", Number(answer.headers.get("Server-Time")));
  } catch {
    setOffline(true);
  }
  return schedulePoll();
}

export async function sendMove(move) {
  const fields = { move, version: String(table.version) };
  if (socketIsOpen()) return socket.send(JSON.stringify(fields));
  try {
    const answer = await request(`${path}move/`, fields);
    const body = await answer.text();
    if (answer.ok) return showRegions(parseRegions(body));
    emit("refused", answer.status === 409 ? "" : explanation(answer.headers.get("Content-Type"), body));
  } catch {
    emit("refused", UNREACHABLE);
  }
  return poll();
}

/** A socket can look open long after a sleep or a change of network has broken it. */
async function wake() {
  const revision = table.revision;
  await poll();
  if (!socketIsOpen() || table.revision > revision) connect();
}

document.addEventListener("visibilitychange", () => document.hidden || wake());
addEventListener("online", wake);
addEventListener("offline", poll);
document.addEventListener("htmx:afterRequest", () => socketIsOpen() || poll());
