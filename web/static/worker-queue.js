// The embed loader's one worker, which prepares solutions for every player on a page in turn.

/** @type {{ worker: Worker, bootstrap: string } | undefined} */
let running;
/** Those who wait for the worker's next messages, in order. @type {{ resolve: (data: string) => void, reject: () => void }[]} */
let waiting = [];
/** @type {Promise<unknown>} */
let ready;

/** @returns {Promise<string>} */
const nextMessage = () => new Promise((resolve, reject) => waiting.push({ resolve, reject }));

/** The address of a file of this release. @param {string} file */
const beside = (file) => JSON.stringify(new URL(file + new URL(import.meta.url).search, import.meta.url));

function start() {
  // A page on another origin, or in a sandbox, may start a worker only from a blob.
  // A rejected promise would not reach the page; an exception does.
  const script = `importScripts(${beside("worker.js")});
    wasm_bindgen({ module_or_path: ${beside("worker_bg.wasm")} }).catch((error) => setTimeout(() => { throw error; }));`;
  const bootstrap = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(bootstrap);
  worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
  worker.onerror = (error) => {
    // Left alone, it would be thrown in the host page.
    error.preventDefault();
    console.error(error.message);
    stop();
  };
  ready = nextMessage();
  return { worker, bootstrap };
}

/**
 * The JSON of a prepared solution.
 * @param {(string | undefined)[]} order
 */
export async function prepare(order) {
  const mine = (running ??= start());
  await ready;
  if (running !== mine) throw new Error("the worker has stopped");
  mine.worker.postMessage(order);
  return nextMessage();
}

/** Ends the worker, and fails whoever still waits for it. */
export function stop() {
  running?.worker.terminate();
  URL.revokeObjectURL(running?.bootstrap ?? "");
  running = undefined;
  for (const { reject } of waiting) reject();
  waiting = [];
}
