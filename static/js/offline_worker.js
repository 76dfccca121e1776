// Shows the offline page when the site cannot be reached. It keeps that page and its files, and
// nothing else, and always asks the site first. /service-worker.js sets `kept` and loads this.

const { build, page, files } = self.kept;
// The query names the reader's language.
const cacheName = `rummy-offline-${build}${location.search}`;

async function cacheFiles() {
  await (await caches.open(cacheName)).addAll([page, ...files]);
  await self.skipWaiting();
}

async function dropOthers() {
  for (const name of await caches.keys()) {
    if (name.startsWith("rummy-offline-") && name !== cacheName) await caches.delete(name);
  }
}

const fetchOr = (request, fallback) =>
  fetch(request).catch(
    async () => (await caches.match(fallback, { cacheName })) ?? Response.error(),
  );

self.addEventListener("install", (event) => event.waitUntil(cacheFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(fetchOr(request, page));
  else if (files.includes(pathname)) event.respondWith(fetchOr(request, pathname));
});
