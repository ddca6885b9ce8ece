// @ts-check
// Answers pages' requests, as a page's own worker or as one that pages share. The build joins the
// files of this folder into one script, with this one last.

/** @typedef {{postMessage(message: FromPython): void, onmessage: any}} Port */

const IDLE_MS = 1500;

/** @type {Fetch} */
let fetchFile;
/** @type {ReturnType<typeof snapshotStore>} */
let snapshots;
/** @type {Promise<Python> | null} */
let running = null;
/** Pages take turns, so that a bundle is never added in the middle of another's request. */
let turn = Promise.resolve();
let saveTimer = 0;

/** @param {string} request @param {Python} python */
async function answer(request, python) {
  for (;;) {
    // Anything but a JSON object is the name of a bundle that Python must have first.
    const reply = python.call("answer", request);
    if (reply.startsWith("{")) return reply;
    python.callWithFile("add_bundle", await bytesOf(fetchFile(`${reply}.bin`)));
  }
}

/** @param {Python} python */
function saveWhenIdle(python) {
  if (python.isSaved) return;
  saveTimer = setTimeout(() => {
    python.isSaved = true;
    snapshots.save(python.copyMemory());
  }, IDLE_MS);
}

/** @param {Port} port @param {string | null} request Nothing, to report when Python is ready. */
async function serve(port, request) {
  let python;
  try {
    python = await (running ??= startPython(fetchFile, snapshots.load()));
    if (request === null) return port.postMessage({ kind: "ready" });
    clearTimeout(saveTimer);
    port.postMessage({ kind: "reply", text: await answer(request, python) });
    saveWhenIdle(python);
  } catch (error) {
    // After a crash its memory cannot be trusted. The next request starts a new Python.
    running = null;
    await snapshots.forget();
    const text = error instanceof Error ? error.message : String(error);
    if (error instanceof Missing) port.postMessage({ kind: "failed", text });
    else if (python) port.postMessage({ kind: "crashed", text });
    else port.postMessage({ kind: "failed", text: `their files would not run here (${text})` });
  }
}

/** @param {Port} port */
function listen(port) {
  /** @param {string | null} request */
  const inTurn = (request) => (turn = turn.then(() => serve(port, request)));
  let awaitsPaint = false;
  port.onmessage = (/** @type {MessageEvent<ToPython>} */ { data }) => {
    switch (data.kind) {
      case "start":
        revealIPad(data.touchPoints);
        fetchFile = data.embedded ? fromPage(port) : fromServer(data);
        snapshots = snapshotStore(data);
        port.postMessage({ kind: "hello" });
        awaitsPaint = !running;
        return awaitsPaint || inTurn(null);
      case "painted":
        return awaitsPaint && inTurn(null);
      case "ping":
        return port.postMessage({ kind: "heard" });
      case "request":
        port.postMessage({ kind: "heard" });
        return inTurn(data.text);
      case "file":
        return receiveFile(data.name, data.text);
    }
  };
}

if ("onconnect" in self) {
  // No event tells a page that this worker has ended, but the browser then frees its locks.
  const name = `wyrdlight-python ${Math.random()}`;
  const held = new Promise((resolve) => {
    navigator.locks?.request(name, () => new Promise(() => resolve(null))).catch(() => {});
  });
  self.onconnect = (/** @type {MessageEvent} */ { ports: [port] }) => {
    listen(port);
    held.then(() => port.postMessage({ kind: "holding", name }));
  };
} else listen(/** @type {Port} */ (self));
