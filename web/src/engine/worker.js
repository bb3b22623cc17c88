// One instance of the core, off the page's thread. Its first message is the compiled module.

/** @typedef {{memory: WebAssembly.Memory, buffer(length: number): number, reply(): number}} Exports */

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Promise<WebAssembly.Instance>} */
let instance;

/** @param {Exports} core @param {unknown} request */
function call(core, request) {
  // Growing the buffer may move the memory, so the view is made afterwards.
  const view = (/** @type {number} */ length) => {
    const start = core.buffer(length) >>> 0;
    return new Uint8Array(core.memory.buffer, start, length);
  };
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  view(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(view(core.reply())));
}

onmessage = async ({ data }) => {
  if (data.module) {
    compiled = data.module;
    instance = WebAssembly.instantiate(compiled);
    return;
  }
  try {
    const core = /** @type {Exports} */ ((await instance).exports);
    const reply = call(core, data.request);
    postMessage({ id: data.id, error: reply.error, answer: reply[Object.keys(data.request)[0]] });
  } catch (error) {
    // A trap leaves the core's memory in no state to go on.
    instance = WebAssembly.instantiate(compiled);
    postMessage({ id: data.id, error: { cause: `the engine stopped: ${error}` } });
  }
};
