// Shares a design's settings out among its elements.
import { type Content, type Design, hasFinishedSize, selected, sizeSettings, type Values } from '../design/design.js';
import { hasEmoji } from '../design/fonts.js';
import { stored } from '../design/numbers.js';
import { coloursOf, presets } from '../design/presets.js';
import { groupOf, isOfTypesetting, isOfWhole, plateShapeOf } from '../design/settings.js';

/** These place or size one text or logo, or belong to one font. */
const ofMainAlone = [
    ...sizeSettings,
    ...['anchor', 'anchor-box', 'arc', 'path', 'arc-letters', 'mask', 'width', 'height', 'overflow', 'instance'],
];

function isOfTextAlone(name: string): boolean {
    if (['anchor', 'anchor-box', 'slant', 'stretch'].includes(name)) return false;
    return isOfTypesetting(name) || name === 'size-basis' || name === 'colour';
}

/** With its unit, which makes every length of the recipe one in millimetres, for the view and for each file alike. */
export function inMillimetres(length: number | string): string {
    const word = typeof length === 'number' ? stored(length) : length;
    return /\d$/.test(word) ? `${word}mm` : word;
}

export function flagsOfWhole(design: Design): Values {
    const flags = selected(design.settings, isOfWhole);
    return plateShapeOf(flags) ? { ...flags, 'plate-colour': coloursOf(design).plate } : flags;
}

/** The tool knows that the first element's back is hidden by a plate, and must be told so of the others. */
function bevelSidesOf({ settings }: Design): Values {
    const hidesBack = plateShapeOf(settings) !== undefined && settings.stencil === undefined;
    const hasBoth = settings.bevel !== undefined && (settings['bevel-sides'] ?? 'both') === 'both';
    return hidesBack && hasBoth ? { 'bevel-sides': 'front' } : {};
}

/** Those that make another element stand as the letters do. */
export function flagsOfSolid(design: Design, depth: number): Values {
    const edges = selected(design.settings, (name) => groupOf(name) === 'Bevel' || name === 'bevel-colour');
    return { ...edges, ...bevelSidesOf(design), depth: stored(depth), colour: coloursOf(design).letters };
}

/** A text's or a logo's own, but for its depth and its place. Only a main one that the settings size has a size. */
export function flagsOfContent(design: Design, item: Content, isMain: boolean): Values {
    const { settings } = design;
    const isOwn = (name: string) =>
        !isOfWhole(name) &&
        name !== 'depth' &&
        (isMain || !ofMainAlone.includes(name)) &&
        (item.kind === 'text' || !isOfTextAlone(name));
    const flags = Object.entries(selected(settings, isOwn)).map(([name, value = '']) => [
        name,
        sizeSettings.includes(name) ? inMillimetres(value) : value,
    ]);
    const hasOwnOrigin = isMain && ['anchor', 'arc', 'path', 'mask'].some((name) => settings[name] !== undefined);
    // In one colour, the white of a logo is left out, as it is in an STL.
    const takesLetterColour = item.kind === 'text' || presets[design.preset].format === 'stl';
    const isCentred = !hasOwnOrigin && (hasFinishedSize(design) || !isMain);
    return {
        ...(isCentred ? { anchor: 'centre', 'anchor-box': 'ink' } : {}),
        ...Object.fromEntries(flags),
        ...(isMain ? {} : bevelSidesOf(design)),
        colour: item.values.colour ?? (takesLetterColour ? coloursOf(design).letters : undefined),
    };
}

/** The tool steps the colours of a picture only in a file that has none. Here the view and all files are alike. */
export function reliefOf({ settings }: Design, item: Content, depth: number): Values {
    const isPicture = item.kind === 'logo' || hasEmoji(item.text);
    const isFlat = settings.stencil !== undefined || settings.inlay !== undefined || depth === 0;
    const isChosen = settings.relief !== undefined || (settings['colour-glyphs'] ?? 'pieces') !== 'pieces';
    return isPicture && !isFlat && !isChosen ? { relief: stored(depth / 2) } : {};
}

/** Without what takes time and leaves the outline as it is. */
export function forMeasuring(flags: Values): Values {
    const widens = flags['bevel-outward'] !== undefined;
    const isIdle = (name: string) =>
        (name.startsWith('bevel') && !widens) ||
        ['bend', 'longest-edge', 'plate-bevel', 'stencil', 'join'].includes(name);
    return selected(flags, (name) => !isIdle(name));
}
