// @ts-check
// Starts Python in a worker, passes it one request at a time, and replaces it if it stops.
(() => {
  /** @type {PythonFiles} */
  const files = /* written by the build */ {};
  const folder = new URL("../python/", /** @type {any} */ (document.currentScript).src);
  // A page opened from a folder may load nothing but classic scripts.
  const embedded = location.protocol === "file:";
  const PATIENCE_MS = { paint: 1000, heard: 1000, hello: 10_000, start: 180_000, reply: 30_000 };
  const ATTEMPTS = 2;

  /**
   * @typedef {{post(message: ToPython): void, close(): void}} Line
   * @typedef {{text: string, attempts: number, resolve(reply: PythonReply): void,
   *   reject(error: Error): void}} Call
   */

  /** @type {Call[]} The first is with the worker while `busy`. */
  const queue = [];
  /** @type {((state: PythonState) => void)[]} */
  const listeners = [];
  /** @type {PythonState} */
  let state = "starting";
  /** @type {Line | null} */
  let line = null;
  let busy = false;
  let watchdog = 0;
  /** @type {RequestCache} */
  let cache = "default";
  let mayShare = !embedded && "SharedWorker" in window;
  /** Ends the wait for the shared worker's lock. */
  let vigil = new AbortController();
  /** How many shared workers in a row have ended before they were ready. */
  let falseStarts = 0;

  /** Starting Python takes all of a small processor, so the page is drawn first. */
  const painted = new Promise((resolve) => {
    if (document.hidden) resolve(null);
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    // A tab that has been hidden may never report its first paint.
    requestAnimationFrame(() => setTimeout(resolve, PATIENCE_MS.paint));
  });

  /** @param {PythonState} next */
  function setState(next) {
    if (state === next) return;
    state = next;
    for (const listener of listeners) listener(state);
  }

  /** @param {string} name @returns {Promise<string>} */
  function readEmbedded(name) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${folder}embedded/${files[name]}.js`;
      script.onload = script.onerror = () => {
        script.remove();
        const text = /** @type {any} */ (script).embedded;
        if (text) resolve(text);
        else reject(new Error(`${name} is missing from the site's folder`));
      };
      document.head.append(script);
    });
  }

  /**
   * Over HTTP one shared worker outlives each page, so that the next page need not wait.
   * @param {string} address @returns {Line}
   */
  function open(address) {
    const options = { name: "wyrdlight", extendedLifetime: true };
    const worker = mayShare ? new SharedWorker(address, options) : new Worker(address);
    const port = worker instanceof Worker ? worker : worker.port;
    worker.onerror = () => (mayShare ? replace() : fail("its worker did not load"));
    port.onmessage = (/** @type {MessageEvent} */ event) => receive(event.data);
    return {
      post: (message) => port.postMessage(message),
      close() {
        port.onmessage = worker.onerror = null;
        if (port instanceof Worker) port.terminate();
        else port.close();
      },
    };
  }

  async function start() {
    setState("starting");
    try {
      const address = embedded
        ? URL.createObjectURL(new Blob([await readEmbedded("worker.js")]))
        : new URL(files["worker.js"], folder).href;
      line = open(address);
    } catch (error) {
      if (mayShare) replace();
      else fail(/** @type {Error} */ (error).message);
      return;
    }
    const opened = line;
    const place = { site: folder.href, page: location.pathname };
    const touchPoints = navigator.maxTouchPoints;
    opened.post({ kind: "start", files, embedded, cache, touchPoints, ...place });
    painted.then(() => opened.post({ kind: "painted" }));
    if (mayShare) expectWithin(PATIENCE_MS.hello, replace);
    else expectStart();
  }

  /** @param {number} milliseconds @param {() => void} otherwise */
  function expectWithin(milliseconds, otherwise) {
    clearTimeout(watchdog);
    watchdog = setTimeout(otherwise, milliseconds);
  }

  function expectStart() {
    expectWithin(PATIENCE_MS.start, () => fail("its files took too long to arrive"));
  }

  function stop() {
    clearTimeout(watchdog);
    vigil.abort();
    line?.close();
    line = null;
    busy = false;
  }

  /** The lock comes free when the worker ends, however busy it was. @param {string} name */
  function watchLock(name) {
    const { signal } = (vigil = new AbortController());
    const ended = () => signal.aborted || reconnect();
    navigator.locks.request(name, { mode: "shared", signal }, ended).catch(() => {});
  }

  /** A phone ends a shared worker when it likes. This starts another, or finds it alive after all. */
  function reconnect() {
    if (busy) countAttempt("the browser ended it");
    if (state === "starting" && ++falseStarts >= ATTEMPTS) return replace();
    stop();
    // In the background it would only be ended again.
    if (queue.length || !document.hidden) start();
    else setState("starting");
  }

  /** A page cannot end a shared worker, so one that has let it down gives way to its own. */
  function replace() {
    stop();
    mayShare = false;
    start();
  }

  /** @param {string} reason */
  function fail(reason) {
    stop();
    cache = "reload"; // The browser may have kept a damaged file.
    const message =
      `The calculators could not start, because ${reason}. The rules can still be read. ` +
      "Reload the page to try again.";
    setState("failed");
    const say = () => state === "failed" && Wyrdlight.notify("python", message);
    if ("notify" in Wyrdlight) say();
    else addEventListener("DOMContentLoaded", say);
    for (const call of queue.splice(0)) call.reject(new Error(message));
  }

  /** Leave the first call to be sent again, unless it has had its attempts. @param {string} why */
  function countAttempt(why) {
    if (++queue[0].attempts < ATTEMPTS) return;
    const message = `The calculation stopped (${why}). Your inputs are kept: change one to go on.`;
    queue.shift()?.reject(new Error(message));
  }

  function sendNext() {
    if (state !== "ready" || busy || !queue.length) return;
    busy = true;
    line?.post({ kind: "request", text: queue[0].text });
    // A worker can also be frozen, and plain HTTP has no locks. Once is enough to ask: after that,
    // silence means that it is working for another tab.
    if (mayShare && !queue[0].attempts) expectWithin(PATIENCE_MS.heard, reconnect);
    else expectReply();
  }

  function expectReply() {
    expectWithin(PATIENCE_MS.reply, () => {
      countAttempt("it took too long");
      replace();
    });
  }

  /** @param {FromPython} message */
  function receive(message) {
    switch (message.kind) {
      case "hello":
        return expectStart();
      case "holding":
        return watchLock(message.name);
      case "heard":
        return busy ? expectReply() : clearTimeout(watchdog);
      case "failed":
        return fail(message.text);
      case "need": {
        const asker = line;
        readEmbedded(message.name).then(
          (text) => asker?.post({ kind: "file", name: message.name, text }),
          (error) => asker === line && fail(error.message),
        );
        return;
      }
      case "ready":
        falseStarts = 0;
        document.querySelector('[data-notice="python"]')?.remove();
        break;
      case "reply":
        queue.shift()?.resolve(JSON.parse(message.text));
        break;
      case "crashed":
        countAttempt(message.text);
    }
    clearTimeout(watchdog);
    busy = false;
    setState("ready");
    sendNext();
  }

  /** @param {object} request @returns {Promise<PythonReply>} */
  const send = (request) =>
    new Promise((resolve, reject) => {
      queue.push({ text: JSON.stringify(request), attempts: 0, resolve, reject });
      if (state === "failed" || (mayShare && !line)) start();
      sendNext();
    });

  /** @type {WyrdlightGlobal["python"]} */
  const python = {
    call(request) {
      const whole = Wyrdlight.ownPacks?.added(request) ?? request;
      return whole instanceof Promise ? whole.then(send) : send(whole);
    },
    onState(listener) {
      listeners.push(listener);
      listener(state);
    },
  };
  window.Wyrdlight = Object.assign(window.Wyrdlight ?? {}, { python });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !mayShare || state === "failed") return;
    if (!line) return start();
    if (state !== "ready" || busy) return;
    line.post({ kind: "ping" });
    expectWithin(PATIENCE_MS.heard, reconnect);
  });
  // A page that waits for a lock is not kept for the Back button.
  addEventListener("pagehide", () => vigil.abort());
  // The shared worker may have ended while this page waited behind the Back button.
  addEventListener("pageshow", (event) => {
    if (!event.persisted || !mayShare) return;
    stop();
    start();
  });
  start();
})();
