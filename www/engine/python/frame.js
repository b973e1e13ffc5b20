// The script of Python's frame. It passes an order to a worker, which has no window to navigate, and passes back its news.

/** The build puts interpreter-worker.js here. */
const SOURCE = "WORKER";

const tell = (/** @type {unknown} */ news) => parent.postMessage(news, "*");

// Opened in any other way, it would run a stranger's code with this site's storage.
if (origin === "null" && parent !== window) {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(new Blob([SOURCE], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => tell(data);
    worker.onerror = () => tell({ type: "failed" });
    worker.postMessage(data);
  });
  tell({ type: "waiting" });
}

export {};
