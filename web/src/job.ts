import { codeOf, GlyphmeshError } from './error.js';
import { Heap, type Pointer, type Reader } from './heap.js';
import type { CInterface } from './modules.js';
import { readMessage } from './structs.js';

/** An instance of glyphmesh.wasm with one glyphmesh_job, and the rules for calling it. */
export class Job {
    readonly heap: Heap;
    readonly handle: Pointer;
    #stopped: GlyphmeshError | undefined;

    constructor(readonly c: CInterface) {
        this.heap = new Heap(c);
        this.handle = c.glyphmesh_job_new();
    }

    /** Runs `work` and frees its temporaries. A trap leaves the instance in no known state, so it is not used again. */
    call<Result>(work: () => Result): Result {
        if (this.#stopped) throw this.#stopped;
        try {
            return work();
        } catch (cause) {
            if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
            const message = 'the mesher has stopped, most likely because memory ran out';
            this.#stopped = new GlyphmeshError('stopped', message, { cause });
            throw this.#stopped;
        } finally {
            if (!this.#stopped) this.heap.freeTemporaries();
        }
    }

    /** Throws the job's error unless `status` is GLYPHMESH_OK. */
    check(status: number): void {
        if (status === 0) return;
        const { message, ...place } = readMessage(this.heap.reader(this.c.glyphmesh_error(this.handle)));
        throw new GlyphmeshError(codeOf(status), message, place);
    }

    /** For a C function that hands out a pointer or a count through its last argument. */
    receive(callWith: (place: Pointer) => number): number {
        const place = this.heap.allocate(4);
        this.check(callWith(place));
        return this.heap.reader(place).uint();
    }

    /** For a C function that gives each item from 0, and then null. */
    list<Item>(itemAt: (index: number) => Pointer, read: (reader: Reader) => Item): Item[] {
        const items: Item[] = [];
        for (let at = itemAt(0); at !== 0; at = itemAt(items.length)) items.push(read(this.heap.reader(at)));
        return items;
    }
}
