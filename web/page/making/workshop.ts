// A mesher, the files that it has been given, and its calls for a recipe.
import {
    type Font,
    type Format,
    GlyphmeshError,
    type Mesh,
    Mesher,
    type Metrics,
    type Options,
    type Source,
} from 'glyphmesh';
import { entriesOf, type UserFile } from '../design/design.js';
import { type Asset, keyOf } from '../design/fonts.js';
import type { Recipe, RecipeElement } from './recipe.js';

export type AssetReader = (asset: Asset) => Promise<ArrayBuffer>;

/** A fault of the design, and not of the page. */
export class Refusal extends Error {
    /** `setting` and `item` are those at fault, if known. */
    constructor(
        message: string,
        readonly setting = '',
        readonly item?: number,
    ) {
        super(message);
    }
}

export class Workshop {
    readonly #mesher: Mesher;
    readonly #read: AssetReader;
    readonly #fonts = new Map<string, Font>();
    readonly #drawings = new Map<string, ArrayBuffer>();

    static async create(read: AssetReader, svg: boolean): Promise<Workshop> {
        const load = (path: string) => read({ name: 'the mesher', path });
        return new Workshop(await Mesher.create({ load, svg }), read);
    }

    private constructor(mesher: Mesher, read: AssetReader) {
        this.#mesher = mesher;
        this.#read = read;
    }

    /** A font or a drawing must be opened before a recipe names it. */
    async openFont(asset: Asset): Promise<Font> {
        const key = keyOf(asset);
        const bytes = this.#fonts.has(key) ? undefined : await this.#read(asset);
        // Another call may have opened it meanwhile.
        if (bytes && !this.#fonts.has(key)) this.#fonts.set(key, await this.#mesher.openFont(bytes));
        return this.#fonts.get(key) as Font;
    }

    async openDrawing(file: UserFile): Promise<void> {
        if (!this.#drawings.has(file.id)) this.#drawings.set(file.id, await this.#read(file));
    }

    async openFilesOf(recipe: Recipe): Promise<void> {
        for (const { source } of recipe) {
            if ('svg' in source) await this.openDrawing(source.svg);
            for (const font of 'fonts' in source ? source.fonts : []) await this.openFont(font);
        }
    }

    measure(text: RecipeElement): Metrics {
        return this.#call([text], (source, options) => this.#mesher.measure(source as string, options));
    }

    build(recipe: Recipe, more: Options = {}): Mesh {
        return this.#call(recipe, (source, options) => this.#mesher.build(source, { ...more, ...options }));
    }

    /** Of the last build. */
    countLooseParts(): number {
        return this.#mesher.countLooseParts();
    }

    encode(recipe: Recipe, format: Format) {
        return this.#call(recipe, (source, options) => this.#mesher.encode(source, format, options));
    }

    #call<Result>(recipe: Recipe, call: (source: Source, options: Options) => Result): Result {
        const [{ source, ...options }, ...and] = recipe.map((element) => this.#asOptions(element));
        try {
            return call(source, { ...options, and });
        } catch (error) {
            if (!(error instanceof GlyphmeshError) || error.code === 'stopped') throw error;
            throw new Refusal(error.message, error.setting, recipe[error.element].item);
        }
    }

    #asOptions({ source, flags }: RecipeElement): Options & { source: Source } {
        // The mesher reads a string as the tool does, whatever the setting's type.
        const options = Object.fromEntries(entriesOf(flags).map(([name, value]) => [name, value || true]));
        if ('svg' in source) return { ...options, source: { svg: this.#drawings.get(source.svg.id) as ArrayBuffer } };
        if (!('text' in source)) return { ...options, source };
        const [font, ...fallback] = source.fonts.map((asset) => this.#fonts.get(keyOf(asset)) as Font);
        const axis = Object.fromEntries(entriesOf(source.axes).map(([tag, value]) => [tag, Number(value)]));
        return { ...options, source: source.text, font, fallback, axis };
    }
}
