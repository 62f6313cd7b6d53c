import { GlyphmeshError } from './error.js';
import type { Bytes, Vec2, Vec3 } from './types.js';

/** WebAssembly hands an address above 2 GiB to JavaScript as a negative number. Heap's methods take either. */
export type Pointer = number;

export interface HeapExports {
    memory: WebAssembly.Memory;
    malloc(size: number): Pointer;
    free(pointer: Pointer): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function asUint8Array(bytes: Bytes, what: string): Uint8Array {
    if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (typeof bytes?.byteLength === 'number') return new Uint8Array(bytes);
    throw new GlyphmeshError('bad-argument', `${what} must be an ArrayBuffer or a typed array`);
}

/** The memory of one instance. Any call into it may move the memory, so a view or a Reader lasts only until then. */
export class Heap {
    readonly #exports: HeapExports;
    #temporaries: Pointer[] = [];

    constructor(exports: HeapExports) {
        this.#exports = exports;
    }

    view(at: Pointer, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.#exports.memory.buffer, at >>> 0, size);
    }

    reader(at: Pointer): Reader {
        return new Reader(new DataView(this.#exports.memory.buffer), at >>> 0);
    }

    /** Lasts until freeTemporaries, as do the copies below. */
    allocate(size: number): Pointer {
        const at = size < 2 ** 32 ? this.#exports.malloc(Math.max(size, 1)) : 0;
        if (at === 0) throw new GlyphmeshError('out-of-memory', `there is no memory for ${size} bytes`);
        this.#temporaries.push(at);
        return at;
    }

    copy(bytes: Uint8Array): Pointer {
        const at = this.allocate(bytes.length);
        this.view(at).set(bytes);
        return at;
    }

    /** `what` names it in the error, since C would take a NUL for its end. */
    copyString(text: string, what: string): Pointer {
        if (typeof text !== 'string') throw new GlyphmeshError('bad-argument', `${what} must be a string`);
        if (text.includes('\0')) throw new GlyphmeshError('bad-argument', `${what} holds the character U+0000`);
        return this.copy(encoder.encode(`${text}\0`));
    }

    freeTemporaries(): void {
        for (const at of this.#temporaries.splice(0)) this.#exports.free(at);
    }
}

/** Reads a C struct's fields in order. Each takes four bytes, so there is no padding. */
export class Reader {
    readonly #memory: DataView<ArrayBuffer>;
    #at: number;

    constructor(memory: DataView<ArrayBuffer>, at: number) {
        this.#memory = memory;
        this.#at = at;
    }

    uint(): number {
        return this.#memory.getUint32(this.#nextField(), true);
    }

    float(): number {
        return this.#memory.getFloat32(this.#nextField(), true);
    }

    vec2(): Vec2 {
        return [this.float(), this.float()];
    }

    vec3(): Vec3 {
        return [this.float(), this.float(), this.float()];
    }

    /** Four bytes, with the first as the most significant. */
    bigEndian(): number {
        return this.#memory.getUint32(this.#nextField());
    }

    string(): string {
        const rest = new Uint8Array(this.#memory.buffer, this.uint());
        return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    }

    /** A pointer, to what the result reads. */
    pointed(): Reader {
        return new Reader(this.#memory, this.uint());
    }

    /** A pointer and a count. */
    array<Item>(readItem: (reader: Reader) => Item): Item[] {
        const items = this.pointed();
        const read: Item[] = [];
        for (let left = this.uint(); left > 0; --left) read.push(readItem(items));
        return read;
    }

    /** A pointer and a count of items, each of `width` numbers. The result is a view of the memory. */
    numbers<View>(Kind: new (buffer: ArrayBuffer, at: number, length: number) => View, width = 1): View {
        return new Kind(this.#memory.buffer, this.uint(), this.uint() * width);
    }

    #nextField(): number {
        const field = this.#at;
        this.#at += 4;
        return field;
    }
}
