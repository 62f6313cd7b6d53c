// The site's files, fetched once, and the user's, which the browser keeps for the next visit.
import { createStore, delMany, set, values } from 'idb-keyval';
import type { UserFile } from './design/design.js';
import type { Asset, SiteFont } from './design/fonts.js';

export interface KeptFile extends UserFile {
    isDrawing: boolean;
    data: Blob;
    /** When it was opened. */
    time: number;
}

/** The largest fonts in use, collections for Chinese, Japanese and Korean, have about half as much. */
const mostBytes = 256 * 2 ** 20;

/** In milliseconds. The largest of the site's files then needs about 100 kbit/s. */
const longestFetch = 60_000;

const database = createStore('glyphmesh', 'files');

/** A browser may refuse at once or later. Then the result is undefined. */
async function unlessRefused<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
        return await work();
    } catch {
        return undefined;
    }
}

/** FNV-1a and the length. It tells a user's files apart, and the browser has no digest outside HTTPS. */
function digestOf(bytes: Uint8Array): string {
    const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x0100_0193), 0x811c_9dc5);
    return `${(hash >>> 0).toString(36)}-${bytes.length.toString(36)}`;
}

/** A copy, since the file on disk may change. Throws what to tell the user. */
export async function copyOf(file: File): Promise<KeptFile> {
    if (file.size > mostBytes) throw new Error('it is larger than 256 MiB');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isDrawing = file.type === 'image/svg+xml' || /\.svgz?$/i.test(file.name);
    return { id: digestOf(bytes), name: file.name, isDrawing, data: new Blob([bytes]), time: Date.now() };
}

export class Files {
    /** The latest first. It is replaced, and never changed. */
    kept: readonly KeptFile[] = [];
    /** The names of the site's files that are on their way. */
    loading: readonly string[] = [];
    onChange = () => {};
    readonly #fetched = new Map<string, Promise<ArrayBuffer>>();

    /** A browser that stores nothing has none. */
    async restore(): Promise<void> {
        const stored = (await unlessRefused(() => values<KeptFile>(database))) ?? [];
        this.kept = stored.sort((a, b) => b.time - a.time);
    }

    /** By its digest, or else by its name if a link gave only that. */
    find({ id, name }: UserFile): KeptFile | undefined {
        return this.kept.find((file) => (id ? file.id === id : file.name === name));
    }

    /** Returns whether it will outlast a reload. */
    async keep(file: KeptFile): Promise<boolean> {
        const isStored = await unlessRefused(() => set(file.id, file, database).then(() => true));
        this.kept = [file, ...this.kept.filter(({ id }) => id !== file.id)];
        return isStored ?? false;
    }

    async forgetAllBut(used: UserFile[]): Promise<void> {
        const unused = this.kept.map(({ id }) => id).filter((id) => !used.some((file) => file.id === id));
        await unlessRefused(() => delMany(unused, database));
        this.kept = this.kept.filter(({ id }) => !unused.includes(id));
        this.onChange();
    }

    async read(asset: Asset): Promise<ArrayBuffer> {
        if (!('path' in asset)) {
            const file = this.find(asset);
            if (!file) throw new Error(`the file “${asset.name}” is no longer here; drop it on the page again`);
            return file.data.arrayBuffer();
        }
        const bytes = this.#fetched.get(asset.path) ?? this.#fetch(asset);
        this.#fetched.set(asset.path, bytes);
        return bytes;
    }

    async #fetch({ name, path }: SiteFont): Promise<ArrayBuffer> {
        this.loading = [...this.loading, name];
        this.onChange();
        try {
            const response = await fetch(path, { signal: AbortSignal.timeout(longestFetch) });
            if (!response.ok) throw new Error(response.statusText);
            return await response.arrayBuffer();
        } catch (cause) {
            this.#fetched.delete(path);
            throw new Error(`${name} could not be loaded; the next change tries again`, { cause });
        } finally {
            this.loading = this.loading.filter((each) => each !== name);
            this.onChange();
        }
    }
}
