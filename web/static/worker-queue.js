// The embed loader's one worker, which prepares solutions for every player on a page in turn.

/** @type {{ worker: Worker, bootstrap: string } | undefined} */
let running;
/** Who waits for the worker's next message. @type {{ resolve: (data: string) => void, reject: (cause: string) => void } | undefined} */
let waiting;
/** Settles when the last order is done with. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @returns {Promise<string>} */
const nextMessage = () => new Promise((resolve, reject) => (waiting = { resolve, reject }));

/** The address of a file of this release. @param {string} file */
const beside = (file) => JSON.stringify(new URL(file + new URL(import.meta.url).search, import.meta.url));

/** Starts the worker, and waits until it says that it is ready. */
function start() {
  // A page on another origin, or in a sandbox, may start a worker only from a blob. `job.rs` has its twin.
  // A rejected promise would not reach the page; an exception does.
  const script = `importScripts(${beside("worker.js")});
    wasm_bindgen({ module_or_path: ${beside("worker_bg.wasm")} }).catch((error) => setTimeout(() => { throw error; }));`;
  const bootstrap = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(bootstrap);
  worker.onmessage = ({ data }) => waiting?.resolve(data);
  worker.onerror = (error) => {
    // Left alone, it would be thrown in the host page.
    error.preventDefault();
    stop(error.message);
  };
  running = { worker, bootstrap };
  return nextMessage();
}

/**
 * The JSON of a prepared solution.
 * @param {(string | undefined)[]} order
 * @param {() => boolean} isWanted Asked when the order's turn comes.
 */
export function prepare(order, isWanted) {
  const answer = queue.then(async () => {
    if (!isWanted()) throw new Error("withdrawn");
    if (!running) await start();
    running?.worker.postMessage(order);
    return nextMessage();
  });
  queue = answer.catch(() => {});
  return answer;
}

/** Ends the worker, and fails the order that it was busy with. */
export function stop(cause = "worker.js") {
  running?.worker.terminate();
  URL.revokeObjectURL(running?.bootstrap ?? "");
  running = undefined;
  waiting?.reject(cause);
}
