import { codeOf, GlyphmeshError } from './error.js';
import { Heap, type HeapExports, type Pointer } from './heap.js';

/** As in wasm/decompress.cpp. */
interface Exports extends HeapExports {
    unpack_web_font(file: Pointer, size: number): Pointer;
}

export function isWebFont(file: Uint8Array): boolean {
    return /^wOF[F2]$/.test(String.fromCharCode(...file.subarray(0, 4)));
}

/** An instance of decompress.wasm. */
export class WebFontUnpacker {
    readonly #exports: Exports;
    readonly #heap: Heap;

    constructor(exports: Exports) {
        this.#exports = exports;
        this.#heap = new Heap(exports);
    }

    /** The TTF or OTF that a WOFF or WOFF2 file holds. */
    unpack(file: Uint8Array): Uint8Array {
        const heap = this.#heap;
        const r = heap.reader(this.#exports.unpack_web_font(heap.copy(file), file.length));
        const { status, message, memory, size } = {
            status: r.uint(),
            message: r.string(),
            memory: r.uint(),
            size: r.uint(),
        };
        const font = heap.view(memory, size).slice();
        this.#exports.free(memory);
        heap.freeTemporaries();
        if (status !== 0) throw new GlyphmeshError(codeOf(status), message);
        return font;
    }
}
