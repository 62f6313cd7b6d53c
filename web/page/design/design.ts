// What the user has asked for. It is one immutable value: the view, the link, the notes and the downloads follow from it.
import type { FontId } from './fonts.js';
import type { Unit } from './numbers.js';
import type { PresetId } from './presets.js';

/**
 * Names, each with its value as on a command line. Lengths are in millimetres, and a switch has "". What was typed and
 * is no number stays as it was typed, for checks.ts to find.
 */
export type Values = Readonly<Record<string, string | undefined>>;

/** A file of the user's. It never leaves the browser. */
export interface UserFile {
    readonly name: string;
    /** A digest of its bytes. It is "" if a link gave only the name, and this browser has no such file. */
    readonly id: string;
}

export interface Text {
    readonly kind: 'text';
    readonly text: string;
    readonly font: FontId | UserFile;
    /** A variable font's axes, by tag. */
    readonly axes: Values;
    readonly values: Values;
}

export interface Logo {
    readonly kind: 'logo';
    readonly file: UserFile;
    readonly values: Values;
}

export const fittingKinds = ['hole', 'border', 'stick'] as const;

/** It takes its place from the texts and logos. */
export interface Fitting {
    readonly kind: (typeof fittingKinds)[number];
    readonly values: Values;
}

export type Content = Text | Logo;

/** One entry of the design's list. fields.ts says which `values` each kind has. */
export type Item = Content | Fitting;

export interface Design {
    /** Picks the controls, the pose, and the colours that the settings leave open. */
    readonly preset: PresetId;
    /** In which lengths are shown and typed. */
    readonly unit: Unit;
    /** The finished `width` and `height`, and the `diameter` of a mug. With neither of the first, the settings size it. */
    readonly size: Values;
    /** Those of the tool. All texts and logos share them. */
    readonly settings: Values;
    /** The first text or logo is the main one, round which the others are placed. */
    readonly items: readonly Item[];
}

/** Any of these sizes a design in place of its finished size. */
export const sizeSettings = ['size', 'fit-width', 'fit-height'];

/** The `depth` of a design that was fitted by a link of version 1: a fifth of the size that the fit comes to. */
export const fittedDepth = 'auto';

export function hasFinishedSize({ size }: Design): boolean {
    return size.width !== undefined || size.height !== undefined;
}

export function isContent(item: Item): item is Content {
    return item.kind === 'text' || item.kind === 'logo';
}

export function isBlank(item: Item): boolean {
    return item.kind === 'text' && item.text.trim() === '';
}

export function isUserFile(file: string | UserFile): file is UserFile {
    return typeof file !== 'string';
}

export function fileOf(item: Item): UserFile | undefined {
    if (item.kind === 'logo') return item.file;
    return item.kind === 'text' && isUserFile(item.font) ? item.font : undefined;
}

/** For an item that has a file. */
export function withFile(item: Item, file: UserFile): Item {
    if (item.kind === 'logo') return { ...item, file };
    return item.kind === 'text' ? { ...item, font: file } : item;
}

export function filesOf({ items }: Design): UserFile[] {
    const files = items.flatMap((item) => fileOf(item) ?? []);
    return files.filter((file, at) => files.findIndex(({ id, name }) => id === file.id && name === file.name) === at);
}

export function entriesOf(values: Values): [name: string, value: string][] {
    return Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

export function selected(values: Values, isWanted: (name: string) => boolean): Values {
    return Object.fromEntries(entriesOf(values).filter(([name]) => isWanted(name)));
}
