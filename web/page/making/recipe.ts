// A design, worked out to the tool's own elements and settings. The mesh, the files and the command line come from it.
import type { UserFile, Values } from '../design/design.js';
import type { Asset } from '../design/fonts.js';

export interface TextSource {
    text: string;
    /** Its own, and then the fallbacks. */
    fonts: Asset[];
    axes: Values;
}

export type RecipeSource =
    | TextSource
    | { svg: UserFile }
    | { rectangle: [width: number, height: number, radius: number] }
    | { circle: number };

export interface RecipeElement {
    source: RecipeSource;
    flags: Values;
    /** The index of the design's item that it is for. */
    item: number;
    /** It only serves another element, so nothing is said about it. */
    isHelper?: boolean;
}

/** The first element's flags are also those of the whole. */
export type Recipe = readonly RecipeElement[];
