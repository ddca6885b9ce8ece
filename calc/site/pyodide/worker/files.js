// @ts-check
// Gets the runtime's files: from the host, or in a folder, from the page.

/** @typedef {(name: string) => Promise<Response>} Fetch */

/** A file of the runtime did not arrive. */
class Missing extends Error {}

/** @type {Map<string, (text: string) => void>} */
const awaitedFiles = new Map();

/** @param {Response} response */
const gunzip = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));

/** @param {Launch} launch @returns {Fetch} */
function fromServer({ files, cache }) {
  return async (name) => {
    const response = await fetch(files[name], { cache }).catch(() => null);
    if (!response?.ok) throw new Missing(`${name} could not be downloaded`);
    return name.endsWith(".bin") ? gunzip(response) : response;
  };
}

/** @param {Port} port @returns {Fetch} */
function fromPage(port) {
  return async (name) => {
    port.postMessage({ kind: "need", name });
    return gunzip(new Response(decode(await new Promise((done) => awaitedFiles.set(name, done)))));
  };
}

/** @param {string} name @param {string} text */
function receiveFile(name, text) {
  awaitedFiles.get(name)?.(text);
  awaitedFiles.delete(name);
}

/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
function decode(base64) {
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {Promise<Response>} file */
const bytesOf = async (file) => new Uint8Array(await (await file).arrayBuffer());
