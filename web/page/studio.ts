// The page's state: one design with its history, and what has been made of it. The controls only show it and call it.
import type { Format } from 'glyphmesh';
import { firstLink, onLink, pushLink, replaceLink } from './address.js';
import { checkDesign } from './design/checks.js';
import { type Design, filesOf, type UserFile } from './design/design.js';
import { withFiles, withFont, withLogo, withSettings } from './design/edits.js';
import { inWordsOfPage } from './design/fields.js';
import { advanced, type History, redone, startedAt, undone } from './design/history.js';
import { readLink, writeLink } from './design/link.js';
import { listed, type Mend, type Note } from './design/notes.js';
import { presets } from './design/presets.js';
import { copyOf, type Files, type KeptFile } from './files.js';
import { Maker } from './maker.js';
import { fileNameOf } from './making/command.js';
import type { Made, Outcome } from './making/make.js';
import { chooseFiles, save } from './transfers.js';

/** While a slider moves, a mesh is outdated before it arrives. If it took less than this many milliseconds, it is drawn. */
const stillWorthDrawing = 200;

export class Studio {
    onChange = () => {};
    readonly files: Files;
    readonly #maker: Maker;
    history: History;
    /** Of the present design. Undefined while it is being made. */
    outcome: Outcome<Made> | undefined;
    /** What the view draws: the last mesh that was made, which may be of an earlier design. */
    shown: { design: Design; made: Made } | undefined;
    /** The download that was asked for, until it is saved or the design changes. */
    awaitedFormat: Format | undefined;
    /** The user's files that are being checked. The design takes each once it has passed. */
    readonly opening = new Set<File>();
    /** The text that a dropped font goes to. */
    #activeItem = 0;
    #savedFormat: Format | undefined;
    #allowsLongText = false;
    /** They stay until another link or preset is opened. */
    #linkNotes: Note[] = [];
    /** Of the files that were opened last, until the next edit. */
    #fileNotes: Note[] = [];
    /** Of the last download or copy, until the next edit. */
    #passingNotes: Note[] = [];

    constructor(files: Files) {
        this.files = files;
        this.#maker = new Maker((asset) => files.read(asset));
        files.onChange = () => this.onChange();
        this.history = startedAt(this.#read(firstLink()));
        onLink((link) => this.#show(advanced(this.history, this.#read(link))));
        this.#show(this.history);
    }

    get design(): Design {
        return this.history.present;
    }

    /** The view and the figures are not yet of what the user asked for. */
    get isBusy(): boolean {
        return !this.outcome || this.opening.size > 0;
    }

    /** Errors first, and each only once. */
    get notes(): Note[] {
        const notes = [...this.#passingNotes, ...this.#fileNotes, ...this.#linkNotes, ...(this.outcome?.notes ?? [])];
        const rank = ({ level }: Note) => ['error', 'warning', 'hint'].indexOf(level);
        return [...new Map(notes.map((note) => [note.message, note])).values()].sort((a, b) => rank(a) - rank(b));
    }

    /** Of the command line: the last that was saved, or else the preset's usual one. */
    get format(): Format {
        return this.#savedFormat ?? presets[this.design.preset].format;
    }

    /** A small change. Those of one `control` in a row are undone together. */
    edit(design: Design, control?: string): void {
        replaceLink(writeLink(design));
        this.#show(advanced(this.history, design, control));
    }

    /** A large change, which Back undoes too. */
    leap(design: Design): void {
        if (design.preset !== this.design.preset) [this.#savedFormat, this.#linkNotes] = [undefined, []];
        pushLink(writeLink(design));
        this.#show(advanced(this.history, design));
    }

    workOn(item: number): void {
        this.#activeItem = item;
    }

    undo(): void {
        this.#travel(undone(this.history));
    }

    redo(): void {
        this.#travel(redone(this.history));
    }

    mend(mend: Mend): void {
        if ('settings' in mend) {
            this.edit(withSettings(this.design, mend.settings));
        } else if (mend.action === 'open-file') {
            this.chooseFiles('any');
        } else {
            this.#allowsLongText = true;
            this.#show(this.history);
        }
    }

    chooseFiles(kind: Parameters<typeof chooseFiles>[0]): void {
        chooseFiles(kind, (files) => this.openFiles(files, kind === 'logo'));
    }

    /** A file that cannot be used changes nothing. With `areAdded`, a logo that is there already comes again. */
    async openFiles(files: File[], areAdded = false): Promise<void> {
        for (const file of files) this.opening.add(file);
        this.awaitedFormat = undefined;
        const notes: Note[] = [];
        for (const file of files) {
            this.onChange();
            const message = await this.#open(file, areAdded);
            if (message) notes.push({ level: 'warning', message });
            this.opening.delete(file);
        }
        this.#fileNotes = notes;
        this.onChange();
    }

    /**
     * Saves the present design as soon as it is made, with any file that is being opened. An edit before then calls that
     * off, and so does a file that is refused.
     */
    async download(format: Format): Promise<void> {
        const { design, outcome } = this;
        this.awaitedFormat = format;
        this.onChange();
        if (this.isBusy || !outcome?.value) return;
        const { value: file, notes } = await this.#maker.encode(design, outcome.value.recipe, format);
        if (design !== this.design) return;
        if (file) save(file, fileNameOf(design, format));
        [this.awaitedFormat, this.#savedFormat] = [undefined, format];
        this.#tell(
            notes.map((note) => ({ ...note, message: file ? note.message : `Nothing was saved. ${note.message}` })),
        );
    }

    copyLink(): Promise<void> {
        const names = filesOf(this.design).map(({ name }) => name);
        const reminder = names.length > 0 ? ` It carries no files, so send ${listed(names)} with it.` : '';
        return this.copy(new URL(writeLink(this.design), location.href).href, `The link is copied.${reminder}`);
    }

    /** Browsers give the clipboard only to HTTPS and localhost. */
    async copy(text: string, message: string): Promise<void> {
        try {
            await navigator.clipboard.writeText(text);
            this.#tell([{ level: 'hint', message }]);
        } catch {
            this.#tell([{ level: 'warning', message: `The browser would not copy it. Select it here: ${text}` }]);
        }
    }

    #read(link: string): Design {
        const { design, losses } = readLink(link);
        this.#linkNotes = losses.map((message) => ({ level: 'warning', message }));
        this.#savedFormat = undefined;
        return withFiles(design, (file) => ({ name: file.name, id: this.files.find(file)?.id ?? file.id }));
    }

    /** Returns a warning, if there is one. */
    async #open(file: File, isAdded: boolean): Promise<string | undefined> {
        try {
            const copy = await copyOf(file);
            await this.#maker.checkFile(copy);
            const isStored = await this.files.keep(copy);
            const { awaitedFormat } = this;
            this.leap(this.#designWith(copy, isAdded));
            this.awaitedFormat = awaitedFormat;
            return isStored ? undefined : `This browser will not keep “${file.name}”, so open it again after a reload.`;
        } catch (error) {
            this.awaitedFormat = undefined;
            return `“${file.name}” cannot be used: ${inWordsOfPage(this.design, (error as Error).message)}.`;
        }
    }

    /** A file takes the place of its namesake. Failing that, it is a new logo, or the active text's font. */
    #designWith({ name, id, isDrawing }: KeptFile, isAdded: boolean): Design {
        const file = { name, id };
        const isNamesake = (other: UserFile) => other.id === id || other.name === name;
        const hasNamesake = filesOf(this.design).some(isNamesake);
        const design = withFiles(this.design, (each) => (isNamesake(each) ? file : each));
        if (hasNamesake && !isAdded) return design;
        if (isDrawing) return withLogo(design, file);
        const isText = design.items[this.#activeItem]?.kind === 'text';
        return withFont(
            design,
            isText ? this.#activeItem : design.items.findIndex(({ kind }) => kind === 'text'),
            file,
        );
    }

    #tell(notes: Note[]): void {
        this.#passingNotes = notes;
        this.onChange();
    }

    #travel(history: History): void {
        if (history === this.history) return;
        replaceLink(writeLink(history.present));
        this.#show(history);
    }

    #show(history: History): void {
        this.history = history;
        this.awaitedFormat = undefined;
        [this.#passingNotes, this.#fileNotes] = [[], []];
        const hasFile = (file: UserFile) => file.id !== '' && this.files.find(file) !== undefined;
        const errors = checkDesign(this.design, hasFile, this.#allowsLongText);
        this.outcome = errors.length > 0 ? { notes: errors } : undefined;
        void this.#make(this.outcome ? undefined : this.design);
        this.onChange();
    }

    async #make(design: Design | undefined): Promise<void> {
        const start = performance.now();
        const outcome = await this.#maker
            .make(design)
            .catch(({ message }: Error): Outcome<Made> => ({ notes: [{ level: 'error', message }] }));
        if (!design || !outcome || this.outcome) return;
        const isPresent = design === this.design;
        if (outcome.value && (isPresent || performance.now() - start < stillWorthDrawing)) {
            this.shown = { design, made: outcome.value };
        }
        if (isPresent) this.outcome = outcome;
        this.onChange();
        if (this.outcome?.value && this.awaitedFormat) await this.download(this.awaitedFormat);
    }
}
