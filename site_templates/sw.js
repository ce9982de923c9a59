// Keeps the whole site on the device. The build puts `self.SITE = {edition, files}` above this line.
"use strict";

const { edition, files } = self.SITE;
const scope = self.registration.scope;
// Several sites may share one host, and so one store.
const PREFIX = `judge ${scope} `;
const CACHE = PREFIX + edition;
const NEEDED = /\.(html|js|css)$/;
const DOWNLOADS_AT_ONCE = 6;
const PATIENCE_MS = 1500;
const QUIET_MS = 60000;

const own = new Set(files.map((file) => new URL(file, scope).href));
let slowUntil = 0;

self.addEventListener("install", (event) => {
  event.waitUntil(save().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(takeOver());
});

self.addEventListener("message", (event) => {
  event.source.postMessage({ edition });
});

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = url.origin + url.pathname;
  // Some hosts drop ".html" from addresses.
  const file = [path, `${path}.html`, `${path}index.html`].find((each) => own.has(each));
  if (event.request.method !== "GET" || !file) return;
  const wanted = url.searchParams.get("v") ?? edition;
  event.respondWith(file.endsWith(".html") ? page(event.request, file, url.searchParams.has("latest")) : part(event.request, file, wanted));
});

/** An edition takes over only once all that its pages need is saved. They can do without an icon or a manifest. */
async function save() {
  const cache = await caches.open(CACHE);
  const waiting = [...own];
  const drain = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      try {
        await cache.put(file, await download(file));
      } catch (fault) {
        if (!NEEDED.test(file)) continue;
        waiting.length = 0;
        const clients = await self.clients.matchAll({ includeUncontrolled: true });
        for (const client of clients) client.postMessage({ unsaved: decodeURI(file.slice(scope.length)) });
        throw fault;
      }
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
}

/** Always a copy, since a response that was redirected cannot answer a navigation. */
async function download(file) {
  const response = await fetch(`${file}?v=${edition}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} is refused`);
  if (!file.endsWith(".html")) return new Response(await response.blob());
  // A host in mid-upload must not leave a phone with pages of two editions. A saved page knows that it is one.
  const html = (await response.text()).replace(/data-edition="(\w+)"/, (attribute, named) => {
    if (named !== edition) throw new Error(`${file} is not of edition ${edition}`);
    return `${attribute} data-copy="${Date.now()}"`;
  });
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function takeOver() {
  await self.clients.claim();
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The published page if it comes at once, or if the reader insists; else the saved one. After one wait in vain, none for a while. */
async function page(request, file, insists) {
  const saved = await caches.match(file, { cacheName: CACHE });
  if (!saved) return fetch(request);
  if (Date.now() < slowUntil && !insists) return saved;
  const published = fetch(request.url, { cache: "no-cache", redirect: "manual" })
    .then(async (response) => (response.ok && (await response.clone().blob()) ? response : saved))
    .catch(() => saved);
  if (insists) return published;
  const response = await Promise.race([published, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (!response) slowUntil = Date.now() + QUIET_MS;
  return response ?? saved;
}

/** A page of another edition may borrow this one's styles and scripts, but never its rules. */
async function part(request, file, wanted) {
  const saved = await caches.match(file, { cacheName: CACHE });
  if (saved && wanted === edition) return saved;
  return fetch(request).catch(() => (saved && file.startsWith(`${scope}static/`) ? saved : Response.error()));
}
