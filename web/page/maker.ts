// Runs the worker, and stops it when its work is no longer wanted.
import { proxy, type Remote, wrap } from 'comlink';
import type { Format } from 'glyphmesh';
import type { Design, UserFile } from './design/design.js';
import type { Made, Outcome } from './making/make.js';
import type { Recipe } from './making/recipe.js';
import type { AssetReader } from './making/workshop.js';
import type { Service } from './worker.js';

/** How long outdated work may go on, in milliseconds. A new worker takes about this long to be as ready. */
const patience = 300;

class Helper {
    readonly #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    readonly service: Promise<Remote<Service>[]>;

    constructor(read: AssetReader) {
        const remote = wrap<Service>(this.#worker);
        this.service = new Promise((resolve, reject) => {
            this.#worker.onerror = () => reject(new Error('The mesher could not be loaded. Reload the page.'));
            // In a list, since a promise would take the proxy itself for another promise.
            remote.start(proxy(read)).then(() => resolve([remote]));
        });
    }

    async isFreeSoon(): Promise<boolean> {
        const [service] = await this.service;
        const timeOut = new Promise<boolean>((resolve) => setTimeout(resolve, patience, false));
        return Promise.race([service.ping().then(() => true), timeOut]);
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
        const [service] = await this.#helper.service;
        return design && design === this.#wanted ? service.make(design) : undefined;
    }

    async encode(design: Design, recipe: Recipe, format: Format): Promise<Outcome<Blob>> {
        const [service] = await this.#helper.service;
        return service.encode(design, recipe, format);
    }

    /** Throws if the file cannot be used. It has a worker of its own, which no edit stops. */
    async checkFile(file: UserFile, isDrawing: boolean, data: Blob): Promise<void> {
        const helper = new Helper((asset) => ('path' in asset ? this.#read(asset) : data.arrayBuffer()));
        const [service] = await helper.service;
        await service.checkFile(file, isDrawing).finally(() => helper.stop());
    }
}
