// All meshing runs here, off the thread that takes the user's typing.
import { expose, transfer } from 'comlink';
import { type Format, GlyphmeshError } from 'glyphmesh';
import type { Design, UserFile } from './design/design.js';
import { noteOfRefusal, notesOfWarnings } from './making/advice.js';
import { type Made, makeFrom, type Outcome } from './making/make.js';
import { gather } from './making/planning.js';
import type { Recipe } from './making/recipe.js';
import { type AssetReader, Refusal, Workshop } from './making/workshop.js';

let read: AssetReader;

/** The larger module, which reads SVG, is loaded for the first logo and then serves all designs. */
let current: { workshop: Promise<Workshop>; readsSvg: boolean } | undefined;

let latestDesign: Design | undefined;

function workshopFor(needsSvg: boolean): Promise<Workshop> {
    if (!current || (needsSvg && !current.readsSvg)) {
        current = { workshop: Workshop.create(read, needsSvg), readsSvg: needsSvg };
        current.workshop.catch(() => {
            current = undefined;
        });
    }
    return current.workshop;
}

/** A failure becomes an outcome that has only its note. */
async function attempt<Result>(
    design: Design,
    work: (workshop: Workshop) => Promise<Result>,
): Promise<Result | Outcome<never>> {
    try {
        return await work(await workshopFor(design.items.some(({ kind }) => kind === 'logo')));
    } catch (error) {
        if (error instanceof GlyphmeshError && error.code === 'stopped') current = undefined;
        return {
            notes: [noteOfRefusal(design, error instanceof Refusal ? error : new Refusal((error as Error).message))],
        };
    }
}

/** Undefined if another design came while its files were loading. */
async function make(workshop: Workshop, design: Design): Promise<Outcome<Made> | undefined> {
    const materials = await gather(workshop, design);
    if (design !== latestDesign) return undefined;
    const outcome = makeFrom(workshop, design, materials);
    if (!outcome.value) return outcome;
    const { positions, normals, uvs, indices } = outcome.value.mesh;
    return transfer(outcome, [positions.buffer, normals.buffer, uvs.buffer, indices.buffer]);
}

const service = {
    /** Comes first. Files are read by the page, so that a download goes on when a worker is stopped. */
    start(reader: AssetReader): void {
        read = reader;
    },

    /** Returns once all earlier work is done, or waits for a file. */
    ping(): void {},

    make(design: Design): Promise<Outcome<Made> | undefined> {
        latestDesign = design;
        return attempt(design, (workshop) => make(workshop, design));
    },

    encode: (design: Design, recipe: Recipe, format: Format) =>
        attempt(design, async (workshop) => {
            await workshop.openFilesOf(recipe);
            const { bytes, warnings } = workshop.encode(recipe, format);
            return { value: new Blob([bytes]), notes: notesOfWarnings(design, recipe, warnings) };
        }),

    /** Throws if the file cannot be used. */
    async checkFile(file: UserFile, isDrawing: boolean): Promise<void> {
        const workshop = await workshopFor(isDrawing);
        await (isDrawing ? workshop.openDrawing(file) : workshop.openFont(file));
        if (isDrawing) workshop.build([{ source: { svg: file }, flags: { depth: '0' }, item: 0 }]);
    },
};

export type Service = typeof service;

expose(service);
