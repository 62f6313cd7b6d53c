// Puts what the mesher says in the page's words, and adds the buttons that mend it.
import type { Warning } from 'glyphmesh';
import type { Design } from '../design/design.js';
import { controlId, inWordsOfPage, nameOfItem } from '../design/fields.js';
import type { Note } from '../design/notes.js';
import { lengthIn } from '../design/numbers.js';
import { designOf, presets } from '../design/presets.js';
import { isOfWhole, isSettingName, plateShapeOf } from '../design/settings.js';
import type { Planned } from './planning.js';
import type { Recipe } from './recipe.js';
import type { Refusal } from './workshop.js';

/** A warning about one of these tells of a loss, whoever set it. About another, it only says that it has no effect. */
const tellingOfLoss = ['', 'svg', 'cut', 'stencil', 'grow', 'width', 'height', 'overflow', 'features', 'markup'];

/** As a sentence. It names the item in place of the element, unless it is about what all items share. */
function reworded(design: Design, message: string, setting: string, item: number | undefined): string {
    const body = inWordsOfPage(
        design,
        message.replace(/^element \d+(?: \(.*?\))?(: | (?=c))/, (_, end) => (end === ' ' ? 'it ' : '')),
    );
    const isOfItem =
        item !== undefined && design.items.length > 1 && !isOfWhole(setting) && design.settings[setting] === undefined;
    const sentence = isOfItem ? `${nameOfItem(design, item)}: ${body}` : body[0].toUpperCase() + body.slice(1);
    const tellsLengths = design.unit !== 'mm' && isSettingName(setting) && /\d/.test(body);
    return `${sentence}${tellsLengths ? ' (lengths are in millimetres)' : ''}.`;
}

const controlOf = (setting: string) => (isSettingName(setting) ? controlId('setting', setting) : undefined);

export function noteOfRefusal(design: Design, { message, setting, item }: Refusal): Note {
    return { level: 'error', message: reworded(design, message, setting, item), control: controlOf(setting) };
}

/** What matters for a print is only a hint in a design that is usually for a screen. */
const levelForPrinting = ({ preset }: Design) => (presets[preset].format === 'glb' ? 'hint' : 'warning');

function noteOfThinStrokes(design: Design): Note {
    return {
        level: levelForPrinting(design),
        message: 'Some strokes are thinner than a 0.4 mm nozzle, and may vanish in a print.',
        mend: { label: 'Thicken them', settings: { 'min-width': '0.6' } },
    };
}

export function notesOfWarnings(design: Design, recipe: Recipe, warnings: Warning[]): Note[] {
    const usual = designOf(design.preset).settings;
    const isTouched = (name: string) => design.settings[name] !== undefined && design.settings[name] !== usual[name];
    return warnings.flatMap(({ message, setting, element }): Note[] => {
        const { item, isHelper } = recipe[element];
        if (isHelper && !isOfWhole(setting)) return [];
        if (setting === 'min-width') return [noteOfThinStrokes(design)];
        if (!tellingOfLoss.includes(setting) && !isTouched(setting)) return [];
        // The page has scaled the logo, or shows its size.
        if (setting === 'svg' && message.includes('`fit-width`')) return [];
        return [{ level: 'warning', message: reworded(design, message, setting, item) }];
    });
}

export function notesOfLooseParts(design: Design, { size }: Planned, count: number): Note[] {
    if (count <= 1) return [];
    const message = `A print would be ${count.toLocaleString('en')} loose parts.`;
    const level = levelForPrinting(design);
    const isHeldTogether = plateShapeOf(design.settings) !== undefined || (lengthIn(design.settings.join) ?? 0) > 0;
    if (isHeldTogether) return [{ level, message: `${message} Move or shrink the hole that parts them.` }];
    const settings = { join: Math.min(Math.max(size / 15, 0.8), 3).toFixed(1), 'no-merge': undefined };
    return [{ level, message, mend: { label: 'Join them', settings } }];
}
