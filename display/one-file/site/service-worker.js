// Keeps the site for use without a network. The build puts `FILES` above this: each name, with its
// hash. Every edition goes into a cache of its own, and pages are served from the oldest. So a new
// one changes nothing, even after a crash, until ../updates.ts removes those before it.
const { scope } = self.registration;

async function store() {
  // A hash turns away a school's log-in page, and a server that has only half of an update.
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "reload" }),
  );
  const name = `${scope} ${crypto.randomUUID()}`;
  try {
    await (await caches.open(name)).addAll(requests);
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await self.skipWaiting();
}

async function answer(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  const editions = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  for (const cacheName of editions) {
    const stored = await caches.match(file, { cacheName });
    // A browser will not show a page from a stored redirect, as from /index.html to /.
    if (stored) return new Response(stored.body, stored);
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
