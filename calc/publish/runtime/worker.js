// @ts-check
// Runs the core in Pyodide's CPython, as a page's own worker or as one that pages share.
//
// Only JSON text crosses into Python, so this calls CPython's C API and leaves out Pyodide's
// loader, whose JavaScript bridge and package manager take most of a stock start.
(() => {
  const LONGEST_CALL_MS = 15_000;
  const SIGINT = 2;

  /**
   * @typedef {{postMessage(message: FromPython): void, onmessage: any}} Port
   * @typedef {(name: string) => Promise<Response>} Fetch
   * @typedef {{call(name: string, text: string): string, add(bundle: string): Promise<void>}} Python
   */

  /** A file of the runtime did not arrive. */
  class Missing extends Error {}

  /** @type {Fetch} */
  let fetchFile;
  /** @type {Promise<Python> | null} */
  let running = null;
  /** @type {Map<string, (text: string) => void>} */
  const awaitedFiles = new Map();
  /** Pages take turns, so that a bundle is never added in the middle of another's request. */
  let turn = Promise.resolve();
  /** The last line of a traceback names the fault. */
  let lastError = "";

  /** @param {Response} response */
  const gunzip = (response) =>
    new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));

  /** @param {PythonFiles} files @param {RequestCache} cache @returns {Fetch} */
  const fromServer = (files, cache) => async (name) => {
    const response = await fetch(files[name], { cache }).catch(() => null);
    if (!response?.ok) throw new Missing(`${name} could not be downloaded`);
    return name.endsWith(".bin") ? gunzip(response) : response;
  };

  /** @param {Port} port @returns {Fetch} */
  const fromPage = (port) => async (name) => {
    port.postMessage({ kind: "need", name });
    return gunzip(new Response(decode(await new Promise((done) => awaitedFiles.set(name, done)))));
  };

  /** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
  function decode(base64) {
    if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  }

  /** @param {string} name */
  const fetchBytes = async (name) => new Uint8Array(await (await fetchFile(name)).arrayBuffer());

  async function compile() {
    const response = await fetchFile("pyodide.asm.wasm");
    const type = { "Content-Type": "application/wasm" };
    // The browser caches compiled code only for the server's own response.
    const typed = response.headers.get("Content-Type") === type["Content-Type"];
    return WebAssembly.compileStreaming(
      typed ? response : new Response(response.body, { headers: type }),
    );
  }

  /** @returns {Promise<(settings: object) => Promise<any>>} */
  async function loadEmscripten() {
    const source = await (await fetchFile("pyodide.asm.js")).blob();
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    importScripts(address);
    URL.revokeObjectURL(address);
    return /** @type {any} */ (self)._createPyodideModule;
  }

  /**
   * CPython calls its C functions through JavaScript, which looks each up in a slow table.
   * Remembering them is safe, since a function never moves.
   * @param {any} imports
   */
  function useQuickCalls(imports) {
    const table = imports.__indirect_function_table;
    /** @type {Function[]} */
    const known = new Array(table.length);
    /** @type {(index: number, a: number, b: number, c: number) => number} */
    const call = (index, a, b, c) => (known[index] ??= table.get(index))(a, b, c);
    imports._PyEM_TrampolineCall_JS = Object.assign(call, { sig: "iiiii" });
  }

  /**
   * Start CPython with the core bundle as its whole library.
   * @returns {Promise<any>} Emscripten's module.
   */
  async function startCPython() {
    const [wasm, create, core] = await Promise.all([
      compile(),
      loadEmscripten(),
      fetchBytes("core.bin"),
    ]);
    return new Promise((resolve, reject) => {
      const settings = {
        arguments: ["-S"],
        API: {
          config: {},
          runtimeEnv: { IN_BROWSER_WEB_WORKER: true },
          lockFilePromise: new Promise(() => {}),
        },
        /** @param {WebAssembly.Imports} imports @param {Function} done */
        instantiateWasm(imports, done) {
          // Newer releases import two functions that only the JavaScript bridge uses.
          const sentinel = { create_sentinel: () => null, is_sentinel: () => 0 };
          useQuickCalls(imports.env);
          WebAssembly.instantiate(wasm, { ...imports, sentinel })
            .then((instance) => done(instance, wasm))
            .catch(reject);
          return {};
        },
        preRun: [
          (/** @type {any} */ { FS, ENV }) => {
            FS.writeFile("/core.zip", core, { canOwn: true });
            ENV.PYTHONPATH = "/core.zip";
          },
        ],
        /** @param {string} line */
        printErr(line) {
          console.error(line);
          lastError = line;
        },
        onAbort: reject,
      };
      create(settings).then(resolve, reject);
    });
  }

  /** @returns {Promise<Python>} */
  async function startPython() {
    const [c, rulebook] = await Promise.all([startCPython(), fetchBytes("rulebook.bin")]);
    let deadline = Infinity;
    // CPython polls this for signals, which lets a worker that no page can end stop itself.
    c.Py_EmscriptenSignalBuffer = {
      get 0() {
        return performance.now() > deadline ? SIGINT : 0;
      },
      set 0(_) {},
    };
    c.HEAP8[c._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;

    /** @param {string} text @param {(pointer: number) => number} use */
    function withText(text, use) {
      const pointer = c.stringToNewUTF8(text);
      const object = use(pointer);
      c._free(pointer);
      if (object) return object;
      if (performance.now() > deadline) throw new Error("it took too long");
      c._PyErr_Print();
      throw new Error(lastError.slice(0, 200));
    }
    const entry = withText("wyrdlight.browser", c._PyImport_ImportModule);

    /** @type {Python["call"]} Call a function of `wyrdlight/browser.py`. */
    function call(name, text) {
      deadline = performance.now() + LONGEST_CALL_MS;
      const callable = withText(name, (pointer) => c._PyObject_GetAttrString(entry, pointer));
      const result = withText(text, (pointer) => {
        const argument = c._PyUnicode_FromString(pointer);
        const returned = c._PyObject_CallOneArg(callable, argument);
        c._Py_DecRef(argument);
        return returned;
      });
      const reply = c.UTF8ToString(c._PyUnicode_AsUTF8(result));
      c._Py_DecRef(result);
      c._Py_DecRef(callable);
      return reply;
    }

    /** Hand over bytes as a file, which is far quicker than as text. */
    function callWithFile(/** @type {string} */ name, /** @type {Uint8Array} */ content) {
      c.FS.writeFile("/handed", content, { canOwn: true });
      call(name, "/handed");
      c.FS.unlink("/handed");
    }

    callWithFile("start", rulebook);
    return {
      call,
      add: async (bundle) => callWithFile("add_bundle", await fetchBytes(`${bundle}.bin`)),
    };
  }

  /** @param {string} request @param {Python} python */
  async function answer(request, python) {
    for (;;) {
      // Anything but a JSON object is the name of a bundle that Python must have first.
      const reply = python.call("answer", request);
      if (reply.startsWith("{")) return reply;
      await python.add(reply);
    }
  }

  /** @param {Port} port @param {string | null} request Nothing, to report when Python is ready. */
  async function serve(port, request) {
    let python;
    try {
      python = await (running ??= startPython());
      if (request === null) port.postMessage({ kind: "ready" });
      else port.postMessage({ kind: "reply", text: await answer(request, python) });
    } catch (error) {
      // After a crash its memory cannot be trusted. The next request starts a new Python.
      running = null;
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
          fetchFile = data.embedded ? fromPage(port) : fromServer(data.files, data.cache);
          port.postMessage({ kind: "hello" });
          awaitsPaint = !running;
          return awaitsPaint || inTurn(null);
        case "painted":
          return awaitsPaint && inTurn(null);
        case "request":
          return inTurn(data.text);
        case "file":
          awaitedFiles.get(data.name)?.(data.text);
          awaitedFiles.delete(data.name);
      }
    };
  }

  if ("onconnect" in self) {
    self.onconnect = (/** @type {MessageEvent} */ event) => listen(event.ports[0]);
  } else listen(self);
})();
