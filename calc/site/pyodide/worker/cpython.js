// @ts-check
// Starts Pyodide's CPython, and calls the functions of `wyrdlight/browser.py`.
//
// Only JSON text crosses into Python, so this calls CPython's C API and leaves out Pyodide's
// loader, whose JavaScript bridge and package manager take most of a stock start. The build keeps
// only those of Pyodide's exports that the worker names.

/**
 * @typedef {object} Python
 * @property {(name: string, text: string) => string} call
 * @property {(name: string, content: Uint8Array) => void} callWithFile
 * @property {() => Memory} copyMemory
 * @property {boolean} isSaved Whether there is a snapshot to start from next time.
 */

const LONGEST_CALL_MS = 15_000;
const SIGINT = 2;
const POLLS_PER_LOOK_AT_CLOCK = 256;
/** The last line of a traceback names the fault. */
let lastError = "";
let deadline = Infinity;

/** @param {Response} response */
function compile(response) {
  const type = { "Content-Type": "application/wasm" };
  // The browser caches compiled code only for the server's own response.
  const typed = response.headers.get("Content-Type") === type["Content-Type"];
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: type }),
  );
}

/** @param {Response} response @returns {Promise<(settings: object) => Promise<any>>} */
async function loadEmscripten(response) {
  // In a folder, WebKit lets a worker import no script at all, not even from a blob.
  self.eval(await response.text());
  return /** @type {any} */ (self)._createPyodideModule;
}

/**
 * Pyodide avoids a WebAssembly feature that crashes iOS, but takes an iPad for the Mac that it
 * claims to be: only a page can see the touch screen. 0.27 reads one of these, and 0.29 the other.
 * @param {number} touchPoints
 */
function revealIPad(touchPoints) {
  if (navigator.platform !== "MacIntel" || touchPoints < 2) return;
  Object.defineProperties(navigator, {
    platform: { value: "iPad" },
    userAgent: { value: `${navigator.userAgent} iPad` },
  });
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
 * CPython polls for signals all the time, which lets a worker that no page can end stop itself.
 * @param {any} imports
 */
function interruptAtDeadline(imports) {
  let polls = 0;
  function poll() {
    polls = (polls + 1) % POLLS_PER_LOOK_AT_CLOCK;
    return polls === 0 && performance.now() > deadline ? SIGINT : 0;
  }
  imports._Py_CheckEmscriptenSignals_Helper = Object.assign(poll, { sig: "i" });
}

/**
 * Start CPython from a snapshot, or else with the core bundle as its whole library.
 * @param {(settings: object) => Promise<any>} create @param {WebAssembly.Module} wasm
 * @param {Uint8Array} core @param {Memory | null} memory
 * @returns {Promise<any>} Emscripten's module.
 */
async function startCPython(create, wasm, core, memory) {
  const c = await new Promise((resolve, reject) => {
    const settings = {
      arguments: ["-S"],
      noInitialRun: Boolean(memory),
      API: {
        config: {},
        runtimeEnv: { IN_BROWSER_WEB_WORKER: true },
        lockFilePromise: new Promise(() => {}),
      },
      /** @param {WebAssembly.Imports} imports @param {Function} done */
      instantiateWasm(imports, done) {
        useQuickCalls(imports.env);
        interruptAtDeadline(imports.env);
        // Newer releases import two functions that only the JavaScript bridge uses.
        const sentinel = { create_sentinel: () => null, is_sentinel: () => 0 };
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
  if (memory) {
    c._sbrk(memory.length - c._sbrk(0));
    c.HEAPU8.set(memory);
  }
  return c;
}

/** @param {any} c Emscripten's module. @returns {Omit<Python, "isSaved">} */
function entryPoints(c) {
  deadline = Infinity;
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

  /** @type {Python["call"]} */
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

  return {
    call,
    callWithFile(name, content) {
      c.FS.writeFile("/handed", content, { canOwn: true });
      call(name, "/handed");
      c.FS.unlink("/handed");
    },
    copyMemory: () => c.HEAPU8.slice(0, c._sbrk(0)),
  };
}

/** @param {Fetch} fetchFile @param {Promise<Memory | null>} snapshot @returns {Promise<Python>} */
async function startPython(fetchFile, snapshot) {
  const [wasm, create, core, rulebook, memory] = await Promise.all([
    fetchFile("pyodide.asm.wasm").then(compile),
    fetchFile("pyodide.asm.js").then(loadEmscripten),
    bytesOf(fetchFile("core.bin")),
    bytesOf(fetchFile("rulebook.bin")),
    snapshot,
  ]);
  const python = entryPoints(await startCPython(create, wasm, core, memory));
  if (!memory) python.callWithFile("start", rulebook);
  return { ...python, isSaved: Boolean(memory) };
}
