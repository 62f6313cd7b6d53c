// Runs the worker, and stops it when its work is no longer wanted.
import { proxy, wrap } from 'comlink';
import type { Format } from 'glyphmesh';
import type { Design } from './design/design.js';
import type { KeptFile } from './files.js';
import type { Made, Outcome } from './making/make.js';
import type { Recipe } from './making/recipe.js';
import type { AssetReader } from './making/workshop.js';
import type { Service } from './worker.js';

/** How long outdated work may go on, in milliseconds. A new worker takes about this long to be as ready. */
const patience = 300;

class Helper {
    readonly #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    readonly service = wrap<Service>(this.#worker);
    /** It is rejected if the worker's script cannot be loaded. */
    readonly started: Promise<void>;

    constructor(read: AssetReader) {
        this.started = new Promise((resolve, reject) => {
            this.#worker.onerror = () => reject(new Error('The mesher could not be loaded. Reload the page.'));
            this.service.start(proxy(read)).then(resolve);
        });
    }

    async isFreeSoon(): Promise<boolean> {
        await this.started;
        const timeOut = new Promise<boolean>((resolve) => setTimeout(resolve, patience, false));
        return Promise.race([this.service.ping().then(() => true), timeOut]);
    }

    stop(): void {
        this.#worker.terminate();
    }
}

export class Maker {
    readonly #read: AssetReader;
    #helper: Helper;
    #wanted: Design | undefined;

    constructor(read: AssetReader) {
        this.#read = read;
        this.#helper = new Helper(read);
    }

    /** It supersedes all earlier calls, which then give undefined or never end. With no design, it only does that. */
    async make(design: Design | undefined): Promise<Outcome<Made> | undefined> {
        this.#wanted = design;
        const helper = this.#helper;
        if (!(await helper.isFreeSoon()) && helper === this.#helper) {
            helper.stop();
            this.#helper = new Helper(this.#read);
        }
        await this.#helper.started;
        return design && design === this.#wanted ? this.#helper.service.make(design) : undefined;
    }

    encode(design: Design, recipe: Recipe, format: Format): Promise<Outcome<Blob>> {
        return this.#helper.service.encode(design, recipe, format);
    }

    /** Throws if the file cannot be used. It has a worker of its own, which no edit stops. */
    async checkFile({ name, id, isDrawing, data }: KeptFile): Promise<void> {
        const helper = new Helper((asset) => ('path' in asset ? this.#read(asset) : data.arrayBuffer()));
        await helper.started;
        await helper.service.checkFile({ name, id }, isDrawing).finally(() => helper.stop());
    }
}
