// The two WebAssembly modules: how they are found, and what they export.
import { Heap, type HeapExports, type Pointer } from './heap.js';

export type ModuleName = 'glyphmesh.wasm' | 'decompress.wasm';
export type Loader = (name: ModuleName) => Promise<BufferSource>;

type Status = number;

/** As in glyphmesh.h and wasm/host.cpp. */
export interface CInterface extends HeapExports {
    host_decompressor(): Pointer;
    glyphmesh_job_new(): Pointer;
    glyphmesh_error(job: Pointer): Pointer;
    glyphmesh_font_open(job: Pointer, bytes: Pointer, size: number, face: number, font: Pointer): Status;
    glyphmesh_font_free(font: Pointer): void;
    glyphmesh_font_describe(font: Pointer): Pointer;
    glyphmesh_use_decompressor(job: Pointer, decompress: Pointer, context: Pointer): Status;
    glyphmesh_use_fonts(job: Pointer, fonts: Pointer, count: number): Status;
    glyphmesh_setting_at(index: number): Pointer;
    glyphmesh_set(job: Pointer, name: Pointer, value: Pointer): Status;
    glyphmesh_set_number(job: Pointer, name: Pointer, value: number): Status;
    glyphmesh_reset(job: Pointer): Status;
    glyphmesh_use_text(job: Pointer, text: Pointer): Status;
    glyphmesh_use_svg(job: Pointer, bytes: Pointer, size: number): Status;
    glyphmesh_use_path(job: Pointer, pathData: Pointer, fillRule: number): Status;
    glyphmesh_warning_at(job: Pointer, index: number): Pointer;
    glyphmesh_measure(job: Pointer, metrics: Pointer): Status;
    glyphmesh_build(job: Pointer, mesh: Pointer): Status;
    glyphmesh_encode(job: Pointer, format: Pointer, file: Pointer): Status;
    glyphmesh_count_loose_parts(job: Pointer, count: Pointer): Status;
}

/** As in wasm/decompress.cpp. */
interface DecompressExports extends HeapExports {
    decompress(kind: number, packed: Pointer, packedSize: number, out: Pointer, outSize: number): number;
}

/** Whether `packed` is sound and fills `out` exactly. `kind` is GLYPHMESH_ZLIB or GLYPHMESH_BROTLI. */
export type Decompressor = (kind: number, packed: Uint8Array, out: Uint8Array) => boolean;

/** Reads the file from beside this one. */
export const loadFromPackage: Loader = async (name) => {
    // Bundlers find the files by this exact form.
    const url =
        name === 'glyphmesh.wasm'
            ? new URL('./glyphmesh.wasm', import.meta.url)
            : new URL('./decompress.wasm', import.meta.url);
    if (url.protocol === 'file:') {
        const hiddenFromBundlers = 'node:fs/promises';
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ hiddenFromBundlers);
        return readFile(url);
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
    return response.arrayBuffer();
};

export async function instantiate<Exports>(bytes: BufferSource, imports: WebAssembly.Imports = {}): Promise<Exports> {
    const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
    (exports._initialize as () => void)();
    return exports as Exports;
}

export async function createDecompressor(load: Loader): Promise<Decompressor> {
    const exports = await instantiate<DecompressExports>(await load('decompress.wasm'));
    const heap = new Heap(exports);
    return (kind, packed, out) => {
        try {
            const from = heap.copy(packed);
            const to = heap.allocate(out.length);
            if (!exports.decompress(kind, from, packed.length, to, out.length)) return false;
            out.set(heap.view(to, out.length));
            return true;
        } finally {
            heap.freeTemporaries();
        }
    };
}
