// From a design to its recipe: fonts, line ends, the size of the letters, and the place of each item.
import type { Mesh, Vec2 } from 'glyphmesh';
import {
    type Content,
    type Design,
    fittedDepth,
    hasFinishedSize,
    isBlank,
    isContent,
    selected,
    sizeSettings,
    type Values,
} from '../design/design.js';
import { isOnArc, valuesOf } from '../design/fields.js';
import { lengthIn, numberIn, stored } from '../design/numbers.js';
import { plateShapeOf } from '../design/settings.js';
import { arrange } from './arrangement.js';
import { fit, fitTolerance } from './fit.js';
import { flagsOfContent, forMeasuring, inMillimetres, reliefOf } from './flags.js';
import { type Lettering, letteringOf } from './lettering.js';
import { lineSpacingOf, wrapped } from './lines.js';
import type { Recipe, RecipeElement } from './recipe.js';
import { Refusal, type Workshop } from './workshop.js';

/** As the tool has them for a print. */
const usualSize = 20;
const usualDepth = 4;

export interface Materials {
    /** The texts and logos that draw something, with no depth and no place. */
    contents: RecipeElement[];
    letterings: Lettering[];
}

export interface Planned {
    recipe: Recipe;
    /** Of the main text or logo. */
    size: number;
    /** Before any bend. Known only with a finished size. */
    flatWidth?: number;
}

/** All the waiting for files is done here. */
export async function gather(workshop: Workshop, design: Design): Promise<Materials> {
    const materials: Materials = { contents: [], letterings: [] };
    for (const [item, content] of design.items.entries()) {
        if (!isContent(content) || isBlank(content)) continue;
        const isMain = materials.contents.length === 0;
        const own = flagsOfContent(design, content, isMain);
        const isSized = content.kind === 'logo' || sizeSettings.some((name) => own[name] !== undefined);
        const flags = isSized ? own : { ...own, size: inMillimetres(usualSize) };
        if (content.kind === 'logo') {
            await workshop.openDrawing(content.file);
            materials.contents.push({ source: { svg: content.file }, flags, item });
            continue;
        }
        const lettering = await letteringOf(workshop, content, item, forLayout(flags));
        materials.letterings.push(lettering);
        materials.contents.push({ source: lettering.source, flags, item });
    }
    return materials;
}

/** A bevel would be checked against a depth that is not known yet. */
function forLayout(flags: Values): Values {
    return selected(flags, (name) => !/^(bevel|draft|relief)/.test(name));
}

function extentOf({ low, high }: Mesh): Vec2 {
    return [high[0] - low[0], high[1] - low[1]];
}

function withFlags(element: RecipeElement, flags: Values): RecipeElement {
    return { ...element, flags: { ...element.flags, ...flags } };
}

/** A text or a logo, at any size. */
type Sizable = (size: number) => RecipeElement;

function sizable(content: RecipeElement): Sizable {
    return (size) => withFlags(content, { size: inMillimetres(size) });
}

/** Its size, to the main one's. */
function scaleOf({ items }: Design, { item }: RecipeElement): number {
    return (numberIn(valuesOf(items[item]).scale) ?? 100) / 100;
}

function withDepth(design: Design, content: RecipeElement, depth: number): RecipeElement {
    return withFlags(content, {
        depth: stored(depth),
        ...reliefOf(design, design.items[content.item] as Content, depth),
    });
}

/** The size that the settings give the main text or logo, after any fit. */
function sizeBySettings(workshop: Workshop, main: RecipeElement): number {
    const { source, item } = main;
    const flags = forLayout(main.flags);
    const given = flags['fit-width'] || flags['fit-height'] ? undefined : lengthIn(flags.size);
    if (given !== undefined) return given;
    if ('text' in source) {
        const atOne = { source: { ...source, text: '' }, flags: { 'size-basis': flags['size-basis'] }, item };
        return workshop.measure({ source, flags, item }).emSize / workshop.measure(atOne).emSize;
    }
    // Where lengths have no unit, the usual depth is a fifth of the size.
    const shaping = selected(flags, (name) => /^(fit-.*|grow|stroke|corners|slant|stretch|colour-glyphs)$/.test(name));
    const bare = Object.entries(shaping).map(([name, value]) => [name, String(lengthIn(value) ?? value)]);
    const { low, high } = workshop.build([{ source, flags: Object.fromEntries(bare), item }]);
    return 5 * (high[2] - low[2]);
}

function planBySettings(workshop: Workshop, design: Design, [main, ...others]: RecipeElement[]): Planned {
    const { settings } = design;
    const size = sizeBySettings(workshop, main);
    const isFitted = settings.depth !== fittedDepth && Boolean(settings['fit-width'] ?? settings['fit-height']);
    const depth = lengthIn(settings.depth) ?? (isFitted ? usualDepth : size / 5);
    const scaled = others.map((other) => sizable(other)(size * scaleOf(design, other)));
    const contents = [main, ...scaled].map((content) => withDepth(design, content, depth));
    return { recipe: arrange(workshop, { design, contents, size, depth, slack: [0, 0] }), size };
}

/** How many times as wide as high the room for the main text is. */
function aspectOf({ settings }: Design, [width, height]: Vec2): number {
    const shape = plateShapeOf(settings);
    if (shape === 'circle') return 1.5;
    if (!Number.isFinite(width + height)) return 4;
    const margins = shape ? 2 * (lengthIn(settings['plate-margin']) ?? 0) : 0;
    return Math.max(width - margins, 1) / Math.max(height - margins, 1);
}

/** A text gets its line ends and its line spacing, unless the settings or its place lay it out. */
function inLines(workshop: Workshop, design: Design, content: RecipeElement, aspect: number): Sizable {
    const { source, flags, item } = content;
    const has = (...names: string[]) => names.some((name) => flags[name] !== undefined);
    const isLaidOut = isOnArc(design.items[item]) || has('width', 'vertical', 'upright', 'arc', 'path');
    if (!('text' in source) || isLaidOut) return sizable(content);
    const text = has('no-wrap') ? source.text : wrapped(workshop, { source, flags: forLayout(flags), item }, aspect);
    const lines = { ...content, source: { ...source, text } };
    const spacingAt = has('line-spacing') ? undefined : lineSpacingOf(workshop, lines);
    return (size) => withFlags(sizable(lines)(size), spacingAt ? { 'line-spacing': stored(spacingAt(size)) } : {});
}

function planFinished(workshop: Workshop, design: Design, given: RecipeElement[]): Planned {
    const aspectOfFurtherTexts = 12;
    const finished: Vec2 = [lengthIn(design.size.width) ?? Infinity, lengthIn(design.size.height) ?? Infinity];
    const depth = lengthIn(design.settings.depth) ?? usualDepth;
    const [main, ...others] = given.map((content, index) => {
        const aspect = index === 0 ? aspectOf(design, finished) : aspectOfFurtherTexts;
        return inLines(workshop, design, withDepth(design, content, depth), aspect);
    });
    const arrangeAt = (size: number, slack: Vec2) => {
        const scaled = others.map((other, index) => other(size * scaleOf(design, given[index + 1])));
        return arrange(workshop, { design, contents: [main(size), ...scaled], size, depth, slack });
    };
    const extentAt = (size: number) =>
        extentOf(workshop.build(arrangeAt(size, [0, 0]).map((each) => ({ ...each, flags: forMeasuring(each.flags) }))));

    // A rectangle is drawn out to the exact size, and so must start a little under it.
    const isDrawnOut = plateShapeOf(design.settings) === 'rectangle' && Number.isFinite(finished[0]);
    const spare = isDrawnOut ? 5 * fitTolerance : 0;
    const target: Vec2 = [finished[0] - spare, finished[1] - spare];
    const found = fit(target, extentAt);
    if (!found) {
        throw new Refusal(
            'the finished size leaves no room for the letters; make it larger, or `plate-margin` smaller',
        );
    }
    const { size, extent } = found;
    // A lug jumps from letter to letter, so that no size may give a contour the very width.
    const fallsShort = target.every((length, axis) => extent[axis] < length - 5 * fitTolerance);
    const isWidened = fallsShort && plateShapeOf(design.settings) !== undefined && Number.isFinite(finished[0]);
    if (!isDrawnOut && !isWidened) return { recipe: arrangeAt(size, [0, 0]), size, flatWidth: extent[0] };
    const slackOf = (axis: number) => (Number.isFinite(target[axis]) ? Math.max(0, target[axis] - extent[axis]) : 0);
    const [first, ...rest] = arrangeAt(size, isDrawnOut ? [slackOf(0), slackOf(1)] : [0, 0]);
    const plateSize = finished
        .slice(0, isDrawnOut ? 2 : 1)
        .filter(Number.isFinite)
        .map(stored)
        .join(',');
    return { recipe: [withFlags(first, { 'plate-size': plateSize }), ...rest], size, flatWidth: finished[0] };
}

/** A bend's radius is that of the first element's middle, and it is the back of all that must fit the mug. */
function roundMug([first, ...rest]: Recipe, diameter: number): Recipe {
    const { flags } = first;
    const depth = lengthIn(flags.depth) ?? 0;
    const thickness = plateShapeOf(flags) ? (lengthIn(flags['plate-thickness']) ?? depth) : 0;
    return [withFlags(first, { bend: stored(diameter / 2 + depth / 2 + thickness) }), ...rest];
}

export function plan(workshop: Workshop, design: Design, { contents }: Materials): Planned {
    const planned = (hasFinishedSize(design) ? planFinished : planBySettings)(workshop, design, contents);
    const diameter = lengthIn(design.size.diameter);
    return diameter ? { ...planned, recipe: roundMug(planned.recipe, diameter) } : planned;
}
