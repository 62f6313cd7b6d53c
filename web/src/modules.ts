// The WebAssembly modules: how they are loaded, and what they export.
import { addressOf, type ModuleName } from './addresses.js';
import type { HeapExports, Pointer } from './heap.js';

export type Loader = (name: ModuleName) => Promise<BufferSource>;

type Status = number;

/** As in glyphmesh.h. */
export interface CInterface extends HeapExports {
    glyphmesh_job_new(): Pointer;
    glyphmesh_error(job: Pointer): Pointer;
    glyphmesh_font_open(job: Pointer, bytes: Pointer, size: number, face: number, font: Pointer): Status;
    glyphmesh_font_free(font: Pointer): void;
    glyphmesh_font_describe(font: Pointer): Pointer;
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

export const loadFromPackage: Loader = async (name) => {
    const url = addressOf[name]();
    if (url.protocol === 'file:') {
        const hiddenFromBundlers = 'node:fs/promises';
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ hiddenFromBundlers);
        return readFile(url);
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
    return response.arrayBuffer();
};

/** Whether `load` has the modules on this machine, so that a larger one costs no download. */
export function isLocal(load: Loader): boolean {
    return load === loadFromPackage && import.meta.url.startsWith('file:');
}

export async function instantiate<Exports>(bytes: BufferSource): Promise<Exports> {
    const { exports } = (await WebAssembly.instantiate(bytes)).instance;
    (exports._initialize as () => void)();
    return exports as Exports;
}
