import { GlyphmeshError } from './error.js';
import { asUint8Array, type Pointer, type Reader } from './heap.js';
import { Job } from './job.js';
import { instantiate, isLocal, type Loader, loadFromPackage } from './modules.js';
import { checkOptionName, wordsOf } from './options.js';
import { type Spanning, spanningOf } from './spans.js';
import { readFile, readFont, readMesh, readMessage, readMetrics, readSetting } from './structs.js';
import type { Bytes, EncodedFile, Font, Format, Mesh, Metrics, Options, SettingInfo, Source } from './types.js';
import { isWebFont, WebFontUnpacker } from './web-fonts.js';

/** By GLYPHMESH_NON_ZERO and GLYPHMESH_EVEN_ODD. */
const fillRules = ['nonzero', 'evenodd'];

export interface MesherOptions {
    /** Gives the bytes of the package's .wasm files, if they do not lie beside its scripts. */
    load?: Loader | undefined;
    /** Whether to load the larger module, which also reads `{ svg }`. By default, only if it is read from disk. */
    svg?: boolean | undefined;
}

const openers = new WeakMap<Font, Mesher>();

/** The mesher that opened a font, if one did. */
export function mesherOf(font: Font): Mesher | undefined {
    return openers.get(font);
}

/** It caches glyphs, so keep it. All its memory goes when it is no longer referred to. Failures are GlyphmeshErrors. */
export class Mesher {
    readonly #job: Job;
    readonly #load: Loader;
    readonly #readsSvg: boolean;
    readonly #settingNames: string[];
    readonly #fonts = new Map<Font, Pointer>();
    #unpacker: WebFontUnpacker | undefined;

    static async create({ load = loadFromPackage, svg = isLocal(load) }: MesherOptions = {}): Promise<Mesher> {
        const module = await load(svg ? 'glyphmesh-svg.wasm' : 'glyphmesh.wasm');
        return new Mesher(new Job(await instantiate(module)), load, svg);
    }

    private constructor(job: Job, load: Loader, readsSvg: boolean) {
        this.#job = job;
        this.#load = load;
        this.#readsSvg = readsSvg;
        this.#settingNames = this.listSettings().map(({ name }) => name);
    }

    /** Opens a copy of TTF, OTF, WOFF or WOFF2 data, or one `face` of a collection, from 0. */
    async openFont(bytes: Bytes, face = 0): Promise<Font> {
        const job = this.#job;
        let file = asUint8Array(bytes, "the font's data");
        if (face !== face >>> 0) throw new GlyphmeshError('bad-argument', `there is no face ${face}`);
        if (isWebFont(file)) {
            this.#unpacker ??= new WebFontUnpacker(await instantiate(await this.#load('decompress.wasm')));
            file = this.#unpacker.unpack(file);
        }
        return job.call(() => {
            const copy = job.heap.copy(file);
            const handle = job.receive((place) =>
                job.c.glyphmesh_font_open(job.handle, copy, file.length, face, place),
            );
            const font = readFont(job.heap.reader(job.c.glyphmesh_font_describe(handle)));
            this.#fonts.set(font, handle);
            openers.set(font, this);
            return font;
        });
    }

    /** Frees a font's memory before the mesher's. */
    closeFont(font: Font): void {
        this.#job.call(() => this.#job.c.glyphmesh_font_free(this.#handleOf(font)));
        this.#fonts.delete(font);
    }

    /** Glyphs stay apart, unless `merge`, a plate or a model unites them. A text that draws nothing gives an empty mesh. */
    build(source: Source, options: Options = {}): Mesh {
        const { c, handle } = this.#job;
        return this.#run(source, options, (place) => c.glyphmesh_build(handle, place), readMesh);
    }

    /** Lays the text out, and builds nothing. */
    measure(text: string, options: Options = {}): Metrics {
        const { c, handle } = this.#job;
        return this.#run(text, options, (place) => c.glyphmesh_measure(handle, place), readMetrics);
    }

    /** The file that the command-line tool writes for the same settings. */
    encode(source: Source, format: Format, options: Options = {}): EncodedFile {
        const { c, handle, heap } = this.#job;
        const encode = (place: Pointer) => c.glyphmesh_encode(handle, heap.copyString(format, 'the format'), place);
        return this.#run(source, options, encode, readFile);
    }

    /** Straight after a build: how many parts hang together. With `merge`, the pieces of a print. */
    countLooseParts(): number {
        const job = this.#job;
        return job.call(() => job.receive((place) => job.c.glyphmesh_count_loose_parts(job.handle, place)));
    }

    listSettings(): SettingInfo[] {
        const job = this.#job;
        return job.call(() => job.list(job.c.glyphmesh_setting_at, readSetting));
    }

    #run<Result>(
        source: Source,
        options: Options,
        run: (place: Pointer) => number,
        read: (reader: Reader, span: Spanning) => Result,
    ) {
        const job = this.#job;
        return job.call(() => {
            const { and = [], ...first } = options;
            if (!Array.isArray(and)) throw new GlyphmeshError('bad-argument', '`and` must be a list of elements');
            job.check(job.c.glyphmesh_reset(job.handle));
            this.#useFonts(undefined, []);
            this.#useElement(source, first);
            for (const element of and) {
                const { source, ...own } = element ?? {};
                if (source === undefined) throw new GlyphmeshError('bad-argument', 'each of `and` needs a `source`');
                this.#useSettings({ and: true });
                this.#useElement(source, own);
            }
            const result = read(job.heap.reader(job.receive(run)), spanningOf([{ ...first, source }, ...and]));
            const warnings = job.list((index) => job.c.glyphmesh_warning_at(job.handle, index), readMessage);
            return { ...result, warnings };
        });
    }

    #useElement(source: Source, { font, fallback = [], ...settings }: Options): void {
        for (const name of ['rectangle', 'circle']) {
            if (name in settings)
                throw new GlyphmeshError('bad-argument', `give { ${name} } as a source, not an option`);
        }
        if (settings.and) throw new GlyphmeshError('bad-argument', 'an element cannot have an `and` of its own');
        if (font || fallback.length > 0) this.#useFonts(font, fallback);
        this.#useSettings(settings);
        this.#useSource(source);
    }

    #handleOf(font: Font): Pointer {
        const handle = this.#fonts.get(font);
        if (handle !== undefined) return handle;
        throw new GlyphmeshError('bad-argument', "the font is closed, or is not from this mesher's openFont");
    }

    #useFonts(font: Font | undefined, fallbacks: readonly Font[]): void {
        const job = this.#job;
        if (!font && fallbacks.length > 0) throw new GlyphmeshError('bad-argument', 'a fallback needs a font');
        const handles = Uint32Array.from(font ? [font, ...fallbacks] : [], (each) => this.#handleOf(each));
        const list = job.heap.copy(new Uint8Array(handles.buffer));
        job.check(job.c.glyphmesh_use_fonts(job.handle, list, handles.length));
    }

    #useSettings(settings: object): void {
        const job = this.#job;
        for (const [name, value] of Object.entries(settings)) {
            const words = wordsOf(value);
            if (words.length > 0) checkOptionName(name, this.#settingNames);
            const setting = job.heap.copyString(name, "a setting's name");
            if (typeof value === 'number' && Number.isFinite(Math.fround(value))) {
                job.check(job.c.glyphmesh_set_number(job.handle, setting, value));
                continue;
            }
            for (const word of words) {
                const copy = word === null ? 0 : job.heap.copyString(word, `the value of \`${name}\``);
                job.check(job.c.glyphmesh_set(job.handle, setting, copy));
            }
        }
    }

    #useSource(source: Source): void {
        const job = this.#job;
        const { c, handle, heap } = job;
        if (typeof source !== 'object' || source === null) {
            job.check(c.glyphmesh_use_text(handle, heap.copyString(source, 'the text')));
        } else if ('svg' in source) {
            if (!this.#readsSvg) {
                throw new GlyphmeshError(
                    'bad-argument',
                    'an SVG file needs a mesher from Mesher.create({ svg: true })',
                );
            }
            const { svg } = source;
            const file = typeof svg === 'string' ? new TextEncoder().encode(svg) : asUint8Array(svg, 'the SVG file');
            job.check(c.glyphmesh_use_svg(handle, heap.copy(file), file.length));
        } else if ('rectangle' in source) {
            this.#useSettings({ rectangle: String(source.rectangle) });
        } else if ('circle' in source) {
            this.#useSettings({ circle: String(source.circle) });
        } else {
            const rule = fillRules.indexOf(source.fillRule ?? 'nonzero');
            job.check(c.glyphmesh_use_path(handle, heap.copyString(source.path, 'the path'), rule));
        }
    }
}
