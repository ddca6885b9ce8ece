// @ts-check
// Keeps a copy of a started Python's memory in the browser, so that the next start can skip the
// imports. It is only a short cut: whatever goes wrong here, Python starts the long way.

/** @typedef {Uint8Array<ArrayBuffer>} Memory */

const STORAGE_PATIENCE_MS = 3000;
// Memory never shrinks, and after a vast input it would load more slowly than Python starts.
const LARGEST_SNAPSHOT = 48_000_000;

/** @param {Launch} launch */
function snapshotStore({ files, site, page, embedded }) {
  const key = embedded ? "folder" : site;

  /**
   * Memory fits only the build that made it, and holds what Python learnt about the browser.
   * @param {Memory} memory
   */
  async function seal(memory) {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    return `${files["worker.js"]} ${navigator.userAgent} ${hash}`;
  }

  /** @param {IDBRequest} request @returns {Promise<any>} */
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      setTimeout(reject, STORAGE_PATIENCE_MS);
    });

  /** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} action */
  async function use(mode, action) {
    const opening = indexedDB.open("wyrdlight-python");
    opening.onupgradeneeded = () => opening.result.createObjectStore("memory");
    const database = await done(opening);
    const request = action(database.transaction("memory", mode).objectStore("memory"));
    database.close();
    return done(request);
  }

  /** Firefox gives each local file its own storage, where every page would keep its own copy. */
  async function isShared() {
    const first = await use("readonly", (store) => store.get("first page"));
    if (!first) await use("readwrite", (store) => store.put(page, "first page"));
    return first && first !== page;
  }

  /** @returns {Promise<Memory | null>} */
  async function load() {
    const saved = await use("readonly", (store) => store.get(key));
    return saved && saved.seal === (await seal(saved.memory)) ? saved.memory : null;
  }

  /** @param {Memory} memory */
  async function save(memory) {
    if (memory.length > LARGEST_SNAPSHOT || (embedded && !(await isShared()))) return;
    const saved = { seal: await seal(memory), memory };
    await use("readwrite", (store) => store.put(saved, key));
  }

  const ignore = () => null;
  return {
    load: () => load().catch(ignore),
    save: (/** @type {Memory} */ memory) => save(memory).catch(ignore),
    forget: () => use("readwrite", (store) => store.delete(key)).catch(ignore),
  };
}
