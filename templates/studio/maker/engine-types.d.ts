// What the page, its worker and the engine say to each other.

/** A file, by its route from the site's root, and its size in bytes. */
interface EngineFile { route: string; bytes: number }

/** The module and the fonts are gzipped. Every sheet needs the `early` fonts. */
interface EngineFiles {
  module: EngineFile;
  catalogue: EngineFile;
  fonts: (EngineFile & { early: boolean })[];
}

interface EngineFont { index: number; bytes: ArrayBuffer }

/** What a worker starts from. */
interface EngineParts { module: WebAssembly.Module; catalogue: ArrayBuffer; fonts: EngineFont[] }

/** `body` and `reply` are the JSON that a server takes and gives. */
interface EngineCall { route: string; lang: string; body: string }

/** A worker that has `stopped` cannot be used again. */
type EngineResult =
  | { reply: string }
  | { refusal: Refusal }
  | { needsFont: number }
  | { stopped: true };

type ToWorker = { parts: EngineParts } | { font: EngineFont } | { call: EngineCall };
type FromWorker = EngineResult | { progress: Progress };

/** The exports of `src/maker/engine.rs`. */
type EngineExports = {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  start(): number;
  supply_font(index: number): number;
  ask(): number;
};
