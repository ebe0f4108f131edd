// Fetches the three large files, reporting progress and keeping them for the service worker.
import { downloadSize } from "./build.js";

const WORKER = new URL("../sw.js", import.meta.url).href;

const isCached = navigator.serviceWorker?.controller?.scriptURL === WORKER;
const { fetch } = window;
let received = 0;

/** What came over the network, by URL, so that the service worker need not fetch it again. */
export const downloaded = new Map();

async function measure(url, response) {
  const reader = response.body.getReader();
  const chunks = [];
  for (let read; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    received += read.value.length;
    dispatchEvent(new CustomEvent("fray-progress", { detail: received / downloadSize }));
  }
  downloaded.set(url, chunks);
}

export async function download(url) {
  let response = await fetch(url);
  if (!response.ok) response = await fetch(url, { cache: "reload" }); // Errors get cached too.
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  if (!isCached) measure(url, response.clone()).catch(reportError);
  return response;
}

// Browsers refuse to compile WebAssembly that the host has labelled as anything else.
function asWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/**
 * Runs `load`, answering its fetch of the WebAssembly at `url` with our own download.
 * Pyodide has no option for this, reports no progress, and waits for ever if its fetch fails.
 */
export async function withDownload(url, load) {
  const wasm = download(url).then(asWasm);
  window.fetch = (request, options) => (`${request}` === url ? wasm : fetch(request, options));
  try {
    const [loaded] = await Promise.all([load(), wasm]);
    return loaded;
  } finally {
    window.fetch = fetch;
  }
}
