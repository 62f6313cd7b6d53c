// Where the WebAssembly modules lie. In dist/development/, tools/embed-modules.ts writes this file anew.

/** Bundlers find the files by this exact form. */
export const addressOf = {
    'glyphmesh.wasm': () => new URL('./glyphmesh.wasm', import.meta.url),
    'glyphmesh-svg.wasm': () => new URL('./glyphmesh-svg.wasm', import.meta.url),
    'decompress.wasm': () => new URL('./decompress.wasm', import.meta.url),
};

export type ModuleName = keyof typeof addressOf;
