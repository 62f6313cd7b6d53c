// A design's mesh, with all that the page says about it.
import type { Axis, Mesh } from 'glyphmesh';
import type { Design } from '../design/design.js';
import type { Note } from '../design/notes.js';
import { notesOfLooseParts, notesOfWarnings } from './advice.js';
import { type Materials, type Planned, plan } from './planning.js';
import type { Recipe } from './recipe.js';
import type { Workshop } from './workshop.js';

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
        flags: { ...element.flags, bend: undefined, 'glyph-nodes': undefined, 'part-materials': undefined },
    }));
    const { warnings } = workshop.encode(printable, flags.inlay === undefined ? 'stl' : '3mf');
    return warnings.filter(({ setting }) => setting === 'min-width');
}

/** Throws a Refusal if the design cannot be made. */
export function makeFrom(workshop: Workshop, design: Design, materials: Materials): Required<Outcome<Made>> {
    const planned = plan(workshop, design, materials);
    const { recipe } = planned;
    // Merged unless the settings say otherwise, as the files are.
    const mesh = workshop.build(recipe, { merge: design.settings['glyph-nodes'] === undefined });
    const looseParts = workshop.countLooseParts();
    const warnings = [...mesh.warnings, ...warningsOfThinStrokes(workshop, recipe)];
    const notes = [
        ...materials.letterings.flatMap((lettering) => lettering.notes),
        ...notesOfWarnings(design, recipe, warnings),
        ...notesOfLooseParts(design, planned, looseParts),
    ];
    const axes = Object.fromEntries(materials.letterings.map((lettering) => lettering.axes));
    return { value: { ...planned, mesh, looseParts, axes }, notes };
}
