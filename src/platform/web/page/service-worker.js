// Keeps the site for use offline. A new version waits until the old one's tabs are closed, so the two never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `catur ${worker.registration.scope} `;
const cacheName = `${family}@version@`;
const files = ["index.html", "page.js?@version@", "program.js?@version@", "manifest.json", "icon-192.png"];

async function keepFiles() {
    const cache = await caches.open(cacheName);
    for (const file of files) {
        const response = await fetch(file, {cache: "no-cache"});
        if (!response.ok)
            throw new Error(`${file}: ${response.status}`);
        // Some hosts redirect index.html to its folder, and a redirected answer may not open a page.
        await cache.put(file,
                        new Response(await response.blob(),
                                     {headers: {"Content-Type": response.headers.get("Content-Type") ?? ""}}));
    }
}

async function dropOlderFiles() {
    for (const name of await caches.keys())
        if (name.startsWith(family) && name !== cacheName)
            await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
    const address = request.url.replace(/[?#].*/, "");
    const cache = await caches.open(cacheName);
    const kept =
        await cache.match(address === worker.registration.scope ? "index.html" : address, {ignoreSearch: true});
    return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
