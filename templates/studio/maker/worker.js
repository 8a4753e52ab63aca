// Runs the engine off the page's thread. `src/maker/engine.rs` is the other side.
{
  /** @type {EngineExports} */
  let engine;

  /** Messages are handled in order, although starting takes a while. */
  let queue = Promise.resolve();

  /** @param {FromWorker} message */
  function tell(message) {
    postMessage(message);
  }

  /** @param {Progress["stage"]} stage */
  function reporter(stage) {
    return (/** @type {number} */ done, /** @type {number} */ total) => {
      tell({ progress: { stage, done, total } });
    };
  }

  /** @param {number} length */
  function buffer(length) {
    // An address arrives signed. Making room may also replace the memory, so that is read second.
    const address = engine.buffer(length) >>> 0;
    return new Uint8Array(engine.memory.buffer, address, length);
  }

  /** @param {Uint8Array} bytes */
  function write(bytes) {
    buffer(bytes.length).set(bytes);
  }

  /**
   * The library that reads workbooks brings wasm-bindgen's glue with it, for a clock and for
   * chance. Reading needs neither, but every import must have a value.
   * @param {WebAssembly.Module} module
   */
  function unusedImports(module) {
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] ??= {};
      imports[group][name] = () => {
        throw new Error(`the engine called ${name}`);
      };
    }
    return imports;
  }

  /** @param {EngineParts} parts */
  async function start({ module, catalogue, fonts }) {
    const worker = {
      report_dealing: reporter("dealing"),
      report_typesetting: reporter("typesetting"),
    };
    const imports = { ...unusedImports(module), worker };
    const { exports } = await WebAssembly.instantiate(module, imports);
    engine = /** @type {EngineExports} */ (exports);

    write(new Uint8Array(catalogue));
    if (!engine.start()) throw new Error("the engine cannot read its catalogue");
    fonts.forEach(supplyFont);
  }

  /** @param {EngineFont} font */
  function supplyFont({ index, bytes }) {
    write(new Uint8Array(bytes));
    if (!engine.supply_font(index)) throw new Error(`the engine cannot read font ${index}`);
  }

  /** @param {EngineCall} call */
  function answer(call) {
    write(new TextEncoder().encode(JSON.stringify(call)));
    const length = engine.ask();
    tell(JSON.parse(new TextDecoder().decode(buffer(length))));
  }

  /** @param {ToWorker} message */
  async function handle(message) {
    if ("parts" in message) await start(message.parts);
    if ("font" in message) supplyFont(message.font);
    if ("call" in message) answer(message.call);
  }

  /** @param {unknown} error */
  function crash(error) {
    console.warn(error);
    tell({ stopped: true });
    close();
  }

  onmessage = ({ data }) => {
    queue = queue.then(() => handle(data)).catch(crash);
  };
}
