// Starts Pyodide from the bytes that it is given, and runs the probe. It is a classic worker, as a frame with no origin
// can start no other kind, and so it imports nothing.

/** Pyodide asks for its files under this address, and none of its requests leaves this worker. */
const FOLDER = "https://python.invalid/";

/** @param {number} megabytes Past this, Python's allocations fail, and raise MemoryError. */
function capMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > megabytes * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * The files that a program writes are held in memory too, outside Python's own.
 * @param {{ write(stream: { node: { isDevice: boolean } }, ...rest: [Uint8Array, number, number]): number, ErrnoError: new (code: number) => Error }} disk
 * @param {number} megabytes
 */
function capFiles(disk, megabytes) {
  const [{ write }, NO_SPACE] = [disk, 51];
  let written = 0;
  disk.write = (stream, ...rest) => {
    written += stream.node.isDevice ? 0 : rest[2];
    if (written > megabytes * 2 ** 20) throw new disk.ErrnoError(NO_SPACE);
    return write(stream, ...rest);
  };
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {Uint8Array} [snapshot]
 */
async function startPython(files, snapshot) {
  const load = (/** @type {string} */ name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const answer = async (/** @type {unknown} */ address) =>
    new Response(files[String(address).slice(FOLDER.length)], { headers: { "Content-Type": "application/wasm" } });
  // Pyodide refuses a worker that has importScripts.
  Object.assign(self, { fetch: answer, importScripts: undefined });
  const [{ loadPyodide }, emscripten] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return loadPyodide({
    indexURL: FOLDER,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule: emscripten.default,
    stdout() {},
    stderr() {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

self.onmessage = async (/** @type {MessageEvent} */ { data: { files, snapshot, probe, megabytes, plan } }) => {
  try {
    capMemory(megabytes);
    const python = await startPython(files, snapshot);
    if (!snapshot) {
      // The modules that most programs import are then compiled only once.
      python.runPython(`__name__ = "probe"\nimport copy, dataclasses, heapq, queue, random`);
      python.runPython(probe);
      return postMessage({ type: "snapshot", snapshot: python.makeMemorySnapshot() });
    }
    capFiles(python.FS, megabytes / 8);
    postMessage({ type: "running" });
    python.globals.get("probe")(plan, (/** @type {string} */ line) => postMessage({ type: "line", line }));
    postMessage({ type: "ended" });
  } catch {
    postMessage({ type: "failed" });
  }
};
