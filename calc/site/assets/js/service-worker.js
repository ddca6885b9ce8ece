// @ts-check
// Keeps one whole build on the device and serves pages from it alone. The build moves this file
// to the top of the site and fills in the release.
(() => {
  /** @typedef {{address: string, type: string, hash: string}} Download */
  const release = /** @type {{build: string, bundle: Download, files: Download[]}} */ (
    /* release */ {}
  );
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Several sites can share a host, and so its caches.
  const PREFIX = `wyrdlight ${scope} `;
  const CACHE = PREFIX + release.build;
  const COMPLETE = `${scope}.complete`;

  /** @param {Download} file @param {Response | undefined} response */
  async function verified(file, response) {
    if (!response?.ok) return null;
    const bytes = await response.arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex === file.hash ? bytes : null;
  }

  /** Take a file from an earlier build if it is the same, or else from the host. @param {Download} file */
  async function download(file) {
    const url = scope + file.address;
    const bytes =
      (await verified(file, await caches.match(url))) ??
      (await verified(file, await fetch(url))) ??
      (await verified(file, await fetch(url, { cache: "reload" })));
    if (!bytes) throw new Error(`${url} is missing, or belongs to another build.`);
    return bytes;
  }

  /** @param {Cache} cache @param {string} address @param {string} type @param {BodyInit} body */
  const keep = (cache, address, type, body) =>
    cache.put(scope + address, new Response(body, { headers: { "Content-Type": type } }));

  /** @param {Cache} cache */
  async function unpackBundle(cache) {
    const packed = new Blob([await download(release.bundle)]).stream();
    const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    const bytes = new Uint8Array(await unpacked.arrayBuffer());
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {[string, string, number][]} */
    const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    await Promise.all(
      listing.map(([address, type, size]) =>
        keep(cache, address, type, bytes.subarray(at, (at += size))),
      ),
    );
  }

  async function install() {
    const cache = await caches.open(CACHE);
    if (await cache.match(COMPLETE)) return;
    await Promise.all([
      unpackBundle(cache),
      ...release.files.map(async (file) =>
        keep(cache, file.address, file.type, await download(file)),
      ),
    ]);
    // The pages read here whether the host lets a worker answer for more than its own folder.
    const host = await fetch(worker.location.href, { method: "HEAD" }).catch(() => null);
    await cache.put(COMPLETE, new Response(host?.headers.get("Service-Worker-Allowed")));
  }

  async function activate() {
    // A still newer build may be filling its own cache.
    if (!worker.registration.installing && !worker.registration.waiting) {
      const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
      await Promise.all(old.map((name) => caches.delete(name)));
    }
    await worker.clients.claim();
  }

  /** Tell whether the host's page is this site's, and so from another build. @param {Response} page */
  async function isOurs(page) {
    if (!page.ok || !page.headers.get("Content-Type")?.includes("html")) return false;
    const root = /name="wyrdlight-root" content="([^"]*)"/.exec(await page.clone().text());
    return root !== null && new URL(root[1], page.url).href === scope;
  }

  /** @param {Request} request */
  async function respond(request) {
    const { origin, pathname, search } = new URL(request.url);
    const path = origin + pathname;
    // Some hosts drop ".html" from addresses.
    for (const url of path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`]) {
      const kept = await caches.match(url, { cacheName: CACHE });
      if (kept) return kept;
    }
    if (await caches.match(`${path}/index.html`, { cacheName: CACHE })) {
      return Response.redirect(`${path}/${search}`);
    }
    if (!(await caches.match(COMPLETE, { cacheName: CACHE }))) {
      // Something has cleared the copy. Step aside, and the next page will install it afresh.
      await worker.registration.unregister();
      return fetch(request);
    }
    if (request.mode !== "navigate") return fetch(request);
    const page = await fetch(request).catch(() => null);
    if (page && !(await isOurs(page))) return page;
    return Response.redirect(`${scope}offline.html#missing`);
  }

  // Registered a second time, for the site's address without its last slash, it only adds that.
  if (!scope.endsWith("/")) {
    return worker.addEventListener("fetch", (event) => {
      const { origin, pathname, search } = new URL(event.request.url);
      if (origin + pathname === scope) event.respondWith(Response.redirect(`${scope}/${search}`));
    });
  }
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(scope)) {
      event.respondWith(respond(request));
    }
  });
  worker.addEventListener("message", ({ data, ports }) => {
    if (data === "take over") worker.skipWaiting();
    else ports[0]?.postMessage(release.build);
  });
})();
