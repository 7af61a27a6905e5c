// The loops that run once for every term of every document are in assembly/: JavaScript checks each access to a
// typed array, and takes far longer over them.

type ArrayType =
  Uint8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor | Float32ArrayConstructor;
type Plan = Record<string, [type: ArrayType, length: number]>;
type Arrays<P extends Plan> = { [Name in keyof P]: P[Name][0]['prototype'] };

const PAGE_BYTES = 65_536;
const LINE_BYTES = 64;

export function compile(base64: string): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

/**
 * A memory that one short task after another works in. Only the collector frees a memory, and Electron allows about 125
 * in a process, which a comparison on many threads would pass if each fit made its own.
 */
export class Scratch {
  private memory?: WebAssembly.Memory;

  /** It holds whatever the last task left, and that task must be over. */
  take(pages: number): WebAssembly.Memory {
    const memory = (this.memory ??= new WebAssembly.Memory({ initial: pages }));
    const lacking = pages - memory.buffer.byteLength / PAGE_BYTES;
    if (lacking > 0) memory.grow(lacking);
    return memory;
  }
}

/**
 * Gives the kernels a memory, new unless it is `scratch`, that holds the planned arrays. An array's `byteOffset` is its address.
 * Each starts a cache line and has a spare one after it, which a kernel may read.
 */
export function instantiate<P extends Plan>(
  module: WebAssembly.Module,
  plan: P,
  scratch?: Scratch,
): { exports: unknown; arrays: Arrays<P> } {
  let bytes = 0;
  const places = Object.entries(plan).map(([name, [type, length]]) => {
    const at = bytes;
    bytes += LINE_BYTES * (Math.ceil((length * type.BYTES_PER_ELEMENT) / LINE_BYTES) + 1);
    return { name, type, length, at };
  });
  const memory = (scratch ?? new Scratch()).take(Math.ceil(bytes / PAGE_BYTES));
  const arrays = places.map(({ name, type, length, at }) => [name, new type(memory.buffer, at, length)]);
  return {
    exports: new WebAssembly.Instance(module, { env: { memory } }).exports,
    arrays: Object.fromEntries(arrays) as Arrays<P>,
  };
}

/** The extra elements that `place` needs. */
export const SLACK = 4;

/**
 * Copies an array into a kernel's, and returns its address there. V8 copies from shared memory byte by byte unless
 * both ends are aligned alike to eight bytes.
 */
export function place<T extends Uint16Array | Uint32Array>(source: T, room: T): number {
  const skip = source.byteOffset & 7;
  room.set(source, skip / source.BYTES_PER_ELEMENT);
  return room.byteOffset + skip;
}
