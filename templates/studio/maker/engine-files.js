// Fetches the engine's files, and keeps them for the next visit.

/** The number is the version of what is kept: files as they are served, by address. */
const CACHE = "wythoff-engine-1";

/**
 * @param {Setup} setup
 * @param {(progress: Progress) => void} onProgress
 */
export function engineFiles({ root, engine }, onProgress) {
  const { module, catalogue, fonts } = /** @type {EngineFiles} */ (engine);

  /** @param {EngineFile} file */
  const addressOf = (file) => new URL(root + file.route, location.href).href;

  // Without https, or in some private windows, there is none. The browser's own cache still helps.
  const opening = Promise.resolve().then(() => caches.open(CACHE)).catch(() => null);

  /** After a failure, the browser's own cache may hold the bad copy. */
  let distrustCache = false;

  /**
   * @template Content
   * @param {EngineFile} file
   * @param {(bytes: Blob) => Promise<Content>} read Fails if the bytes are not what they should be.
   * @param {(count: number) => void} onBytes
   */
  async function fetchFile(file, read, onBytes) {
    const cache = await opening;
    const address = addressOf(file);

    try {
      const kept = await cache?.match(address);
      if (kept) {
        onBytes(file.bytes);
        return await read(await kept.blob());
      }

      const bytes = await download(address, distrustCache, onBytes);
      if (bytes.size !== file.bytes) throw new Error(`${address} has ${bytes.size} bytes`);

      const content = await read(bytes);
      // A full disk costs only another download.
      await cache?.put(address, new Response(bytes)).catch(console.warn);
      return content;
    } catch (error) {
      distrustCache = true;
      await cache?.delete(address);
      throw error;
    }
  }

  /** Other sites may share the cache, so only this site's old files go. */
  async function forgetOldFiles() {
    const cache = await opening;
    const current = [module, catalogue, ...fonts].map(addressOf);
    const folder = new URL(".", addressOf(module)).href;

    for (const { url } of (await cache?.keys()) ?? []) {
      if (url.startsWith(folder) && !current.includes(url)) await cache?.delete(url);
    }
  }

  /** @param {EngineFile[]} files */
  function meter(files) {
    const total = files.reduce((sum, file) => sum + file.bytes, 0);
    let done = 0;

    return (/** @type {number} */ count) => {
      done += count;
      onProgress({ stage: "loading", done: Math.min(done, total), total });
    };
  }

  /**
   * @param {number} index
   * @param {(count: number) => void} onBytes
   * @returns {Promise<EngineFont>}
   */
  async function fetchFont(index, onBytes = meter([fonts[index]])) {
    return { index, bytes: await fetchFile(fonts[index], gunzip, onBytes) };
  }

  /** @returns {Promise<EngineParts>} */
  async function fetchParts() {
    const early = fonts.filter((font) => font.early);
    const onBytes = meter([module, catalogue, ...early]);
    onBytes(0);

    const compiling = fetchFile(module, compile, onBytes);
    const reading = fetchFile(catalogue, (bytes) => bytes.arrayBuffer(), onBytes);
    const unpacking = Promise.all(early.map((font) => fetchFont(fonts.indexOf(font), onBytes)));

    // If one fails the others still finish, so that a retry has less to fetch.
    await Promise.allSettled([compiling, reading, unpacking]);
    const parts = { module: await compiling, catalogue: await reading, fonts: await unpacking };

    forgetOldFiles().catch(console.warn);
    return parts;
  }

  return { fetchParts, fetchFont };
}

/**
 * @param {string} address
 * @param {boolean} afresh
 * @param {(count: number) => void} onBytes
 */
async function download(address, afresh, onBytes) {
  const response = await fetch(address, { cache: afresh ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);

  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Blob([await new Response(response.body.pipeThrough(counter)).arrayBuffer()]);
}

/** @param {Blob} packed */
function gunzip(packed) {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Blob} packed */
async function compile(packed) {
  return WebAssembly.compile(await gunzip(packed));
}
