// What the user has asked for: all that a link, a command line or a mesh is made from.
import type { FontId } from './fonts.js';
import type { PresetId } from './presets.js';

/** A file of the user's. It never leaves the browser. */
export interface Upload {
    /** Tells it from others of the same name, once it has been copied to the worker. */
    id: number;
    name: string;
    data: Blob;
}

/** Names, each with its value as on a command line. A switch has "". */
export type Flags = Map<string, string>;

export interface Design {
    /** Picks the controls and the look of the preview. The mesh does not depend on it. */
    preset: PresetId;
    text: string;
    font: FontId | Upload;
    /** An SVG file, in place of the text. */
    drawing: Upload | undefined;
    flags: Flags;
    /** A variable font's axes, by tag. */
    axes: Flags;
}

/** Settings that the presets use and a drawing has no use for. They are kept for when the text comes back. */
export const textOnlySettings = ['align', 'letter-spacing', 'line-spacing'];

/** Any of these gives a design its size. */
export const sizeSettings = ['size', 'fit-width', 'fit-height'];

/** Without any, as the tool has it for a print. */
export const usualSize = 20;

/** The size gets its unit. That makes every length one in millimetres, for the view and for each file alike. */
export function flagsInEffect({ flags, drawing }: Design): [name: string, value: string][] {
    const inEffect = new Map([...flags].filter(([name]) => !drawing || !textOnlySettings.includes(name)));
    if (!drawing && !sizeSettings.some((name) => flags.has(name))) inEffect.set('size', String(usualSize));
    return [...inEffect].map(([name, value]) => [
        name,
        sizeSettings.includes(name) && /\d$/.test(value) ? `${value}mm` : value,
    ]);
}

export function isUpload(font: Design['font']): font is Upload {
    return typeof font !== 'string';
}
