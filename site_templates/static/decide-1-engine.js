// Loads Python and the checks, keeps them for use without a network, and puts questions to them.
"use strict";

window.JudgeDecide = {};

window.JudgeDecide.engine = (() => {
  const { root, edition } = window.JudgePage;
  const STORE = `judge-engine ${new URL(root, location.href)}`;
  const PATIENCE_MS = 120000;

  /** `unpack`, `boot` and `serve` are copied into the worker as text: they may use nothing else of this file. */
  async function unpack(base64, type = "") {
    let bytes = Uint8Array.fromBase64?.(base64);
    if (!bytes) {
      const text = atob(base64);
      bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
    }
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } }).blob();
  }

  async function boot({ runtime, checks, lang }) {
    const bytes = async (part) => new Uint8Array(await (await unpack(part)).arrayBuffer());
    const blobs = await Promise.all([unpack(runtime.wasm, "application/wasm"), unpack(runtime.library)]);
    const [wasm, library] = blobs.map((blob) => URL.createObjectURL(blob));
    const python = await globalThis.loadPyodide({
      // Pyodide adds a file's name to this address, where it falls into the fragment.
      indexURL: `${wasm}#`,
      stdLibURL: library,
      createPyodideModule: globalThis.createPyodideModule,
      lockFileContents: JSON.parse(await (await unpack(runtime.lock)).text()),
      packageBaseUrl: `${wasm}#`,
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
    [wasm, library].forEach((address) => URL.revokeObjectURL(address));
    python.unpackArchive(await bytes(runtime.packages), "zip");
    python.unpackArchive(await bytes(checks.code), "zip");
    python.FS.writeFile("rules.json", await bytes(checks.rules));
    const open = python.runPython(`
from pathlib import Path
from rulings.site.decide.table import Table
lambda lang: Table(Path("rules.json").read_bytes(), lang).answer`);
    return open(lang);
  }

  function serve() {
    // Pyodide refuses a worker that has this, and a page opened from a file can start no other kind.
    self.importScripts = undefined;
    let booted;
    self.onmessage = async ({ data }) => {
      try {
        const answer = await (booted ??= boot(data));
        self.postMessage({ answer: typeof data === "string" ? answer(data) : null });
      } catch (error) {
        self.postMessage({ error: String(error) });
      }
    };
  }

  /** One question at a time. */
  async function inWorker(loader, parcels) {
    const code = [`${unpack}\n${boot}\n(${serve})();\n`, loader];
    const worker = new Worker(URL.createObjectURL(new Blob(code, { type: "text/javascript" })));
    const put = (message) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.answer));
        worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
        worker.postMessage(message);
      });
    await put(parcels).catch((error) => (worker.terminate(), Promise.reject(error)));
    return put;
  }

  async function inPage(loader, parcels) {
    await run(loader);
    const answer = await boot(parcels);
    return async (question) => answer(question);
  }

  /** A script, from its address or from a blob. */
  function run(source) {
    const script = document.createElement("script");
    script.src = source instanceof Blob ? URL.createObjectURL(source) : source;
    return new Promise((resolve, reject) => {
      Object.assign(script, { onload: resolve, onerror: () => reject(new Error("unreachable")) });
      document.head.append(script);
    }).finally(() => (URL.revokeObjectURL(script.src), script.remove()));
  }

  async function download(address, progress) {
    const response = await fetch(address);
    if (!response.ok) throw new Error("unreachable");
    const [reader, chunks] = [response.body.getReader(), []];
    let size = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      progress((size += read.value.length));
    }
    return new Blob(chunks, { type: "text/javascript" });
  }

  /** Only a copy that has run is kept: a hotel's sign-in page answers any address. */
  async function loadRuntime(address, { progress, saved }) {
    const store = location.protocol.startsWith("http") && (await window.caches?.open(STORE).catch(() => null));
    if (!store) return run(address);
    const kept = await (await store.match(address))?.blob();
    const script = kept ?? (await download(address, progress));
    await run(script);
    if (!window.JudgeParcels?.runtime) return store.delete(address);
    const keep = async () => {
      await Promise.all((await store.keys()).map((older) => store.delete(older)));
      await store.put(address, new Response(script));
    };
    // With no room to keep it, it still runs.
    (kept ? Promise.resolve() : keep()).then(saved, () => null);
  }

  /** Gives the function that answers. Fails with "unsupported", "unreachable", or the engine's own fault. */
  async function start({ runtime, game }, listeners) {
    if (!window.WebAssembly || !window.DecompressionStream) throw new Error("unsupported");
    const loading = [loadRuntime(`${root}engine/${runtime}`, listeners), run(`${root}engine/${game}.js?v=${edition}`)];
    await Promise.all(loading).catch(() => null);
    const parcels = { ...window.JudgeParcels, lang: document.documentElement.lang };
    delete window.JudgeParcels;
    if (!parcels.runtime || !parcels.checks) throw new Error("unreachable");
    listeners.progress(null);
    const loader = await unpack(parcels.runtime.loader, "text/javascript");
    // Where a browser cannot compile it, Pyodide says so in the console only, and waits for ever.
    const stuck = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("unsupported")));
    const put = await Promise.race([inWorker(loader, parcels).catch(() => inPage(loader, parcels)), stuck]);
    return async (question) => JSON.parse(await put(JSON.stringify(question)));
  }

  return { start };
})();
