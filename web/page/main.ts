// Joins the panel, the worker, the results and the address.
import { wrap } from 'comlink';
import type { Format, SettingInfo } from 'glyphmesh';
import { fileNameOf } from './command.js';
import { type Design, usualSize } from './design.js';
import { byId } from './dom.js';
import { readLink, writeLink } from './link.js';
import { type Note, showNotes } from './notes.js';
import { Panel } from './panel.js';
import { Results } from './results.js';
import { copyOnClick, onFile, readUpload, save } from './transfers.js';
import type { Outcome, Service } from './worker.js';

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.onerror = () => showNotes([{ setting: '', message: 'The mesher could not be loaded.', isError: true }]);
const service = wrap<Service>(worker);

function valueOrThrow<Value>(outcome: Outcome<Value>): Value {
    if ('problem' in outcome) throw new Error(outcome.problem.message);
    return outcome.value;
}

class App {
    readonly #settings: SettingInfo[];
    readonly #results: Results;
    readonly #panel: Panel;
    /** Of the last build. */
    #notes: Note[] = [];
    /** Of the last link, file or download, until the next edit. */
    #passingNotes: Note[] = [];
    #isStale = false;
    #isBuilding = false;
    #addressTimer = 0;
    /** The depth that was worked out for a link of version 1, which changes when the link's file is dropped. */
    #fittedDepth?: string;

    constructor(settings: SettingInfo[], results: Results) {
        this.#settings = settings;
        this.#results = results;
        this.#panel = new Panel(settings, () => this.#edited());
        onFile((file) => this.#openFile(file));
        for (const button of byId('downloads').querySelectorAll('button')) {
            button.onclick = () => this.#download(button.value as Format);
        }
        copyOnClick(byId('copy-link'), () => new URL(writeLink(this.#panel.design), location.href).href);
        copyOnClick(byId('copy-command'), () => byId('command').textContent);
    }

    async openAddress(): Promise<void> {
        const { hash } = location;
        const isSetting = (key: string) => this.#settings.some(({ name }) => name === key);
        const { design, losses, wantsFittedDepth } = readLink(hash, isSetting);
        this.#fittedDepth = undefined;
        if (wantsFittedDepth) {
            byId('stage').ariaBusy = 'true';
            await this.#fitDepth(design);
            if (hash !== location.hash) return;
        }
        this.#panel.show(design);
        // The address stays as it came until the user edits something.
        clearTimeout(this.#addressTimer);
        this.#tell(losses.map((message) => ({ message, setting: '' })));
    }

    async #fitDepth(design: Design): Promise<void> {
        const depth = await service.fittedDepth(design);
        // Without its file, a design may have nothing to measure.
        this.#fittedDepth = 'value' in depth ? String(Number(depth.value.toPrecision(6))) : String(usualSize / 5);
        design.flags.set('depth', this.#fittedDepth);
    }

    #tell(passingNotes: Note[]): void {
        this.#passingNotes = passingNotes;
        showNotes([...this.#notes, ...passingNotes]);
    }

    #edited(): void {
        // Safari allows a hundred changes of address in ten seconds.
        clearTimeout(this.#addressTimer);
        const { hash } = location;
        this.#addressTimer = window.setTimeout(() => {
            // A link that was opened meanwhile must not be overwritten.
            if (location.hash === hash) history.replaceState(null, '', writeLink(this.#panel.design));
        }, 200);
        this.#passingNotes = [];
        this.#isStale = true;
        if (!this.#isBuilding) void this.#buildUntilCurrent();
    }

    /** One build at a time. Edits that come meanwhile are built together. */
    async #buildUntilCurrent(): Promise<void> {
        this.#setBuilding(true);
        try {
            while (this.#isStale) {
                this.#isStale = false;
                await this.#build();
            }
        } finally {
            this.#setBuilding(false);
        }
    }

    #setBuilding(isBuilding: boolean): void {
        this.#isBuilding = isBuilding;
        byId('stage').ariaBusy = String(isBuilding);
    }

    async #build(): Promise<void> {
        const design = structuredClone(this.#panel.design);
        const outcome = await service.build(design);
        if ('value' in outcome) {
            this.#results.show(design, outcome.value);
            this.#panel.showAxes(outcome.value.axes);
        }
        this.#notes = 'value' in outcome ? outcome.value.mesh.warnings : [{ ...outcome.problem, isError: true }];
        this.#tell(this.#passingNotes);
    }

    /** A file that cannot be used changes nothing. */
    async #openFile(file: File): Promise<void> {
        const isDrawing = file.type === 'image/svg+xml' || /\.svgz?$/i.test(file.name);
        try {
            const upload = await readUpload(file);
            valueOrThrow<unknown>(await (isDrawing ? service.checkDrawing(upload) : service.checkFont(upload)));
            if (isDrawing) this.#panel.show({ ...this.#panel.design, drawing: upload });
            else this.#panel.useFont(upload);
            if (this.#fittedDepth !== undefined && this.#fittedDepth === this.#panel.design.flags.get('depth')) {
                await this.#fitDepth(this.#panel.design);
                this.#panel.show(this.#panel.design);
            }
        } catch (error) {
            this.#tell([{ setting: 'font', message: `${file.name}: ${(error as Error).message}`, isError: true }]);
        }
    }

    async #download(format: Format): Promise<void> {
        const { design } = this.#results;
        if (!design) return;
        this.#results.showCommand(format);
        const outcome = await service.encode(design, format);
        if ('value' in outcome) save(outcome.value.file, fileNameOf(design, format));
        const notes: Note[] = 'value' in outcome ? outcome.value.warnings : [{ ...outcome.problem, isError: true }];
        const fresh = notes.filter(({ message }) => !this.#notes.some((shown) => shown.message === message));
        this.#tell(fresh.map((note) => ({ ...note, setting: 'downloads' })));
    }
}

// The worker loads the mesher while this thread sets up the view.
const listing = service.listSettings();
const results = new Results();
const settings = await listing;
if ('problem' in settings) {
    showNotes([{ ...settings.problem, isError: true }]);
} else {
    const app = new App(settings.value, results);
    void app.openAddress();
    window.onhashchange = () => app.openAddress();
}
