// A design's mesh, with all that the page says about it.
import type { Axis, Mesh } from 'glyphmesh';
import type { Design } from '../design/design.js';
import type { Note } from '../design/notes.js';
import { noteOfRefusal, notesOfLooseParts, notesOfWarnings } from './advice.js';
import { forMeasuring } from './flags.js';
import { type Materials, type Planned, plan } from './planning.js';
import type { Recipe } from './recipe.js';
import { Refusal, type Workshop } from './workshop.js';

export interface Made extends Planned {
    mesh: Mesh;
    looseParts: number;
    /** Of each font that a text has, by the font's key. */
    axes: Record<string, readonly Axis[] | undefined>;
}

/** It has no value if one of its notes is an error. */
export interface Outcome<Value> {
    value?: Value;
    notes: Note[];
}

/** The mesher measures strokes only for a file to print. */
function warningsOfThinStrokes(workshop: Workshop, recipe: Recipe) {
    const { flags } = recipe[0];
    if (flags.stencil !== undefined) return [];
    const printable = recipe.map((element) => ({
        ...element,
        flags: { ...forMeasuring(element.flags), 'glyph-nodes': undefined, 'part-materials': undefined },
    }));
    const { warnings } = workshop.encode(printable, flags.inlay === undefined ? 'stl' : '3mf');
    return warnings.filter(({ setting }) => setting === 'min-width');
}

function madeFrom(workshop: Workshop, design: Design, materials: Materials): Outcome<Made> {
    const planned = plan(workshop, design, materials);
    const { recipe } = planned;
    // Merged unless the settings say otherwise, as the files are.
    const mesh = workshop.build(recipe, { merge: design.settings['glyph-nodes'] === undefined });
    if (mesh.indices.length === 0) throw new Refusal('this design draws nothing');
    const looseParts = workshop.countLooseParts();
    const warnings = [...mesh.warnings, ...warningsOfThinStrokes(workshop, recipe)];
    const notes = [...notesOfWarnings(design, recipe, warnings), ...notesOfLooseParts(design, planned, looseParts)];
    const axes = Object.fromEntries(materials.letterings.map((lettering) => lettering.axes));
    return { value: { ...planned, mesh, looseParts, axes }, notes };
}

export function makeFrom(workshop: Workshop, design: Design, materials: Materials): Outcome<Made> {
    // They may be what explains a refusal.
    const ofFonts = materials.letterings.flatMap(({ notes }) => notes);
    try {
        const { value, notes } = madeFrom(workshop, design, materials);
        return { value, notes: [...ofFonts, ...notes] };
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { notes: [noteOfRefusal(design, error), ...ofFonts] };
    }
}
