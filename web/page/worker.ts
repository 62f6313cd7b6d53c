// All meshing runs here, off the thread that takes the user's typing.
import { expose, transfer } from 'comlink';
import { type Axis, type Font, type Format, GlyphmeshError, type Mesh, Mesher, type Options } from 'glyphmesh';
import { type Design, flagsInEffect, isUpload, type Upload } from './design.js';
import { fallbackPathsFor, fonts } from './fonts.js';

export interface Model {
    mesh: Mesh;
    looseParts: number;
    milliseconds: number;
    axes: readonly Axis[];
    fallbackPaths: string[];
}

/** An error's own fields do not survive the way out of a worker, so it travels as a value. */
export type Outcome<Value> = { value: Value } | { problem: { message: string; setting: string } };

async function download(path: string): Promise<ArrayBuffer> {
    const response = await fetch(path).catch(() => undefined);
    if (!response?.ok) throw new GlyphmeshError('bad-font', `cannot load ${path}`);
    return response.arrayBuffer();
}

/** A mesher and the fonts that it has opened. */
class Workshop {
    readonly #fonts = new Map<string | number, Font>();

    constructor(readonly mesher: Mesher) {}

    async font(file: string | Upload): Promise<Font> {
        const isPath = typeof file === 'string';
        const key = isPath ? file : file.id;
        const font =
            this.#fonts.get(key) ??
            (await this.mesher.openFont(await (isPath ? download(file) : file.data.arrayBuffer())));
        this.#fonts.set(key, font);
        return font;
    }

    /** The arguments of a build or an encode. */
    async prepare(design: Design) {
        // The mesher reads a string as the tool does, whatever the setting's type.
        const options: Options = Object.fromEntries(
            flagsInEffect(design).map(([name, value]) => [name, value || true]),
        );
        if (design.drawing) {
            return { source: { svg: await design.drawing.data.arrayBuffer() }, options, fallbackPaths: [] };
        }
        options.font = await this.font(isUpload(design.font) ? design.font : fonts[design.font].path);
        Object.assign(options, { axis: Object.fromEntries(design.axes) });
        const fallbackPaths = await this.#addFallbacks(design.text, options);
        return { source: design.text, options, fallbackPaths };
    }

    /** Fetches fonts only while characters are missing, and keeps those that help. */
    async #addFallbacks(text: string, options: Options): Promise<string[]> {
        const paths: string[] = [];
        let missing = this.mesher.measure(text, options).missingCharacters;
        for (const path of fallbackPathsFor(text)) {
            if (missing === 0) break;
            const fallback = [...(options.fallback ?? []), await this.font(path)];
            const stillMissing = this.mesher.measure(text, { ...options, fallback }).missingCharacters;
            if (stillMissing === missing) continue;
            missing = stillMissing;
            options.fallback = fallback;
            paths.push(path);
        }
        return paths;
    }
}

let workshop: Promise<Workshop> | undefined;

async function attempt<Value>(work: (workshop: Workshop) => Promise<Value>): Promise<Outcome<Value>> {
    try {
        workshop ??= Mesher.create().then((mesher) => new Workshop(mesher));
        return { value: await work(await workshop) };
    } catch (error) {
        if (error instanceof GlyphmeshError && error.code !== 'stopped') {
            return { problem: { message: error.message, setting: error.code === 'bad-font' ? 'font' : error.setting } };
        }
        workshop = undefined;
        return { problem: { message: error instanceof Error ? error.message : String(error), setting: '' } };
    }
}

async function buildModel(workshop: Workshop, design: Design): Promise<Model> {
    const { source, options, fallbackPaths } = await workshop.prepare(design);
    const start = performance.now();
    // Merged unless the settings say otherwise, as the files are.
    const mesh = workshop.mesher.build(source, { merge: !options['glyph-nodes'], ...options });
    const milliseconds = performance.now() - start;
    const looseParts = workshop.mesher.countLooseParts();
    return { mesh, looseParts, milliseconds, axes: options.font?.axes ?? [], fallbackPaths };
}

/** A fifth of the size that the design's fit comes to. */
async function fittedDepth(workshop: Workshop, design: Design): Promise<number> {
    const { source, options } = await workshop.prepare(design);
    if (design.drawing) {
        // That is the default where lengths have no unit.
        const fit = [...design.flags].filter(([name]) => /^(fit-.*|grow|stroke|corners|slant|stretch)$/.test(name));
        const { low, high } = workshop.mesher.build(source, Object.fromEntries(fit));
        return high[2] - low[2];
    }
    const unit = { font: options.font, axis: options.axis, 'size-basis': options['size-basis'] };
    return workshop.mesher.measure(design.text, options).emSize / workshop.mesher.measure('', unit).emSize / 5;
}

const service = {
    /** A design is one element, which leaves those of a model nothing to do. */
    listSettings: () =>
        attempt(async ({ mesher }) => mesher.listSettings().filter(({ group }) => group !== 'Elements')),

    checkFont: (file: Upload) => attempt(async (workshop) => (await workshop.font(file)).family),

    checkDrawing: (file: Upload) =>
        attempt(async ({ mesher }) => mesher.build({ svg: await file.data.arrayBuffer() }, { depth: 0 }).warnings),

    fittedDepth: (design: Design) => attempt((workshop) => fittedDepth(workshop, design)),

    async build(design: Design): Promise<Outcome<Model>> {
        const outcome = await attempt((workshop) => buildModel(workshop, design));
        if ('problem' in outcome) return outcome;
        const { positions, normals, uvs, indices } = outcome.value.mesh;
        return transfer(outcome, [positions.buffer, normals.buffer, uvs.buffer, indices.buffer]);
    },

    encode: (design: Design, format: Format) =>
        attempt(async (workshop) => {
            const { source, options } = await workshop.prepare(design);
            const { bytes, warnings } = workshop.mesher.encode(source, format, options);
            return { file: new Blob([bytes]), warnings };
        }),
};

export type Service = typeof service;

expose(service);
