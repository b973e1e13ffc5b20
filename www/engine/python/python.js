// Runs the probe on Pyodide. Each program gets a frame of its own, with an origin that owns nothing and a policy that
// allows no request. Removing the frame ends whatever the program began.

import { LIMITS } from "../catalogue.js";

/**
 * @import { Rust } from "../types.js"
 * @typedef {{ files: Record<string, ArrayBuffer>, probe: string, megabytes: number, snapshot?: Uint8Array, plan?: string }} Order
 *   With no plan, it asks for a snapshot.
 * @typedef {{ type: "waiting" | "running" | "ended" | "failed" } | { type: "line", line: string }
 *   | { type: "snapshot", snapshot: Uint8Array }} News
 * @typedef {(plan: string, signal: AbortSignal) => Promise<{ recorded: string, ending: Rust.ProbeEnding }>} Python
 */

/** A frame that is missing, or that a host's own policy forbids, says nothing at all. */
const FRAME_MS = 20_000;
/** Enough for an old phone. */
const START_MS = 120_000;

/**
 * @param {URL} address
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count
 */
async function download(address, signal, count = () => {}) {
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`${address.pathname}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter));
}

/**
 * Carries out an order in a new frame. It rejects if Python doesn't start, which is no fault of a program's.
 * @param {URL} address
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {Promise<{ recorded: string, ending: Rust.ProbeEnding, snapshot?: Uint8Array }>}
 */
function inFrame(address, order, signal) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: address.href });
  frame.setAttribute("sandbox", "allow-scripts");
  const over = new AbortController();
  let [recorded, timer, isRunning] = ["", 0, false];
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const fail = () => reject(new Error("Python did not start"));
    /** @type {(ms: number, then: () => void) => void} */
    const wait = (ms, then) => {
      clearTimeout(timer);
      timer = window.setTimeout(then, ms);
    };
    /** Once a program runs it can say anything, so then it is heard only for its record. @param {News} news */
    function hear(news) {
      if (isRunning) {
        if (news?.type === "line") recorded += `${String(news.line)}\n`;
        if (news?.type !== "line" || recorded.length > LIMITS.recordBytes) resolve({ recorded, ending: "finished" });
      } else if (news.type === "waiting") {
        wait(START_MS, fail);
        frame.contentWindow?.postMessage(order, "*");
      } else if (news.type === "running") {
        isRunning = true;
        wait(1000 * LIMITS.programSeconds, () => resolve({ recorded, ending: "outOfTime" }));
      } else if (news.type === "snapshot") resolve({ recorded, ending: "finished", snapshot: news.snapshot });
      else fail();
    }
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && hear(data), over);
    signal.addEventListener("abort", () => reject(signal.reason), over);
    wait(FRAME_MS, fail);
    document.body.append(frame);
  }).finally(() => {
    clearTimeout(timer);
    over.abort();
    frame.remove();
  });
}

/**
 * Downloads Python and starts it once. Each program then begins from a copy of that fresh interpreter's memory.
 * @param {string} probe
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onprogress In bytes.
 * @returns {Promise<Python>}
 */
export async function loadPython(probe, signal, onprogress) {
  /** @type {{ folder: string, sizes: Record<string, number> }} */
  const { folder, sizes } = await (await download(new URL("files.json", import.meta.url), signal)).json();
  const root = new URL(`../../../../${folder}`, import.meta.url);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    onprogress(done, total);
  };
  const read = async (/** @type {string} */ name) => [
    name,
    await (await download(new URL(name, root), signal, count)).arrayBuffer(),
  ];
  const files = Object.fromEntries(await Promise.all(Object.keys(sizes).map(read)));
  const [frame, order] = [new URL("frame.html", root), { files, probe, megabytes: LIMITS.programMegabytes }];
  const { snapshot } = await inFrame(frame, order, signal);
  return (plan, signal) => inFrame(frame, { ...order, snapshot, plan }, signal);
}
