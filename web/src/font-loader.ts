import { FileLoader, Loader } from 'three';
import { GlyphmeshError } from './error.js';
import { Mesher } from './mesher.js';
import type { Font } from './types.js';

let sharedMesher: Promise<Mesher> | undefined;

function mesherForLoaders(): Promise<Mesher> {
    sharedMesher ??= Mesher.create().catch((error) => {
        sharedMesher = undefined;
        throw error;
    });
    return sharedMesher;
}

/** In place of three.js's FontLoader and TTFLoader. It loads TTF, OTF, WOFF and WOFF2 files for a TextGeometry. */
export class FontLoader extends Loader<Font> {
    override load(
        url: string,
        onLoad?: (font: Font) => void,
        onProgress?: (event: ProgressEvent) => void,
        onError: (error: unknown) => void = console.error,
    ): void {
        // The manager must not report that all has loaded between the file's arrival and `onLoad`.
        this.manager.itemStart(url);
        const fail = (error: unknown) => {
            onError(error);
            this.manager.itemError(url);
        };
        this.#open(url, onProgress)
            .then(onLoad, fail)
            .finally(() => this.manager.itemEnd(url));
    }

    async #open(url: string, onProgress?: (event: ProgressEvent) => void): Promise<Font> {
        const files = new FileLoader(this.manager)
            .setResponseType('arraybuffer')
            .setPath(this.path)
            .setRequestHeader(this.requestHeader)
            .setWithCredentials(this.withCredentials);
        const [mesher, file] = await Promise.all([mesherForLoaders(), files.loadAsync(url, onProgress)]);
        const bytes = new Uint8Array(file as ArrayBuffer);
        if (String.fromCharCode(bytes[0]) === '{') {
            throw new GlyphmeshError(
                'bad-font',
                `${url} is a typeface.json: load the TTF or OTF that it was made from`,
            );
        }
        return mesher.openFont(bytes);
    }
}
