import type { ElementSettings, Length, Settings } from './settings.generated.js';

/** A text; an SVG file; the `d` of one SVG path; a rectangle; or a circle of that diameter. */
export type Source =
    | string
    | { svg: string | Bytes }
    | { path: string; fillRule?: 'nonzero' | 'evenodd' }
    | { rectangle: readonly [width: Length, height: Length, cornerRadius?: Length] }
    | { circle: Length };

export type Bytes = ArrayBuffer | ArrayBufferView;

interface Fonts {
    /** By default the first element's, and for that a built-in Latin subset of Open Sans. */
    font?: Font | undefined;
    /** For the characters that `font` lacks, in order. */
    fallback?: readonly Font[] | undefined;
}

/** Each setting is a flag of the command-line tool without its dashes. Nothing carries over from call to call. */
export interface Options extends Settings, Fonts {
    /** Further elements. The call's source is the first, and these options are its own and those of the whole. */
    and?: readonly ModelElement[] | undefined;
}

/** It takes the first element's font, size and depth unless it has its own. */
export interface ModelElement extends ElementSettings, Fonts {
    source: Source;
}

export interface SettingInfo {
    name: string;
    /** Of its value, as "N", "X,Y" or "round|cove". Empty for a switch. */
    form: string;
    /** One line. It ends with the default, in brackets, if there is one. */
    help: string;
    group: string;
    /** It belongs to the whole model, and not to each element. */
    isOfWhole: boolean;
}

export interface Axis {
    /** For the setting `axis`, such as "wght". */
    tag: string;
    name: string;
    minimum: number;
    default: number;
    maximum: number;
}

/** In EM, upward from the baseline, but for `unitsPerEm`. Baselines lie `ascent - descent + lineGap` apart. */
export interface FontMeasures {
    unitsPerEm: number;
    ascent: number;
    descent: number;
    lineGap: number;
    /** With `highest`, how far any of its glyphs reaches, as the font states it. */
    lowest: number;
    highest: number;
    underlineThickness: number;
}

/** It serves only the mesher that opened it. */
export interface Font {
    readonly family: string;
    readonly style: string;
    /** Of the file that it came from. */
    readonly faceCount: number;
    readonly glyphCount: number;
    readonly axes: readonly Axis[];
    /** For the setting `instance`. */
    readonly instances: readonly string[];
    readonly measures: Readonly<FontMeasures>;
}

export interface Warning {
    /** It names options in backticks. */
    message: string;
    /** The name of the option that it concerns, or "". */
    setting: string;
    /** The element that it concerns: 0 for the call's source or the whole, 1 for `and[0]`. */
    element: number;
}

export type Vec2 = [x: number, y: number];
export type Vec3 = [x: number, y: number, z: number];

/** What something stands for. */
export interface TextSpan {
    /** `text.slice(begin, end)` gives its characters, with or without `markup`. */
    begin: number;
    end: number;
    /** The same in bytes of the text as UTF-8, where the tags of `markup` are not counted. */
    byteBegin: number;
    byteEnd: number;
}

/** A stretch of a mesh. Its indices name only its own vertices, counted from the start of the mesh. */
export interface Range {
    firstVertex: number;
    vertexCount: number;
    firstIndex: number;
    indexCount: number;
}

/** A glyph that draws something, glyphs that were merged, or a plate. */
export interface Solid extends Range, TextSpan {
    /** The first element that it holds, in whose text its span lies: 0 for the call's source, 1 for `and[0]`. */
    element: number;
    low: Vec3;
    high: Vec3;
}

export const parts = ['front', 'back', 'wall', 'bevel', 'plate'] as const;
export type Part = (typeof parts)[number];

/** One part of one solid. */
export interface Surface extends Range {
    /** Its index among the mesh's solids. */
    solid: number;
    part: Part;
    /** As "#ff8800", if a setting or the font gives it one. */
    colour: string | undefined;
}

/** x runs right, y up and z toward the viewer. Each array has a buffer of its own, which no later call touches. */
export interface Mesh {
    positions: Float32Array<ArrayBuffer>;
    normals: Float32Array<ArrayBuffer>;
    uvs: Float32Array<ArrayBuffer>;
    indices: Uint32Array<ArrayBuffer>;
    solids: Solid[];
    surfaces: Surface[];
    low: Vec3;
    high: Vec3;
    warnings: Warning[];
}

export interface Glyph extends TextSpan {
    /** 0 for the text's font, 1 for its first fallback, and so on. */
    font: number;
    id: number;
    x: number;
    y: number;
    advance: number;
    line: number;
}

export interface Metrics {
    /** With `high`, the block: the lines' advances, from the first ascent to the last descent. */
    low: Vec2;
    high: Vec2;
    /** After any fitting or shrinking. */
    emSize: number;
    lineCount: number;
    missingCharacters: number;
    /** In the order of the text, spaces included. */
    glyphs: Glyph[];
    warnings: Warning[];
}

export type Format = 'glb' | 'obj' | 'stl' | '3mf' | 'svg' | 'dxf';

export interface EncodedFile {
    bytes: Uint8Array<ArrayBuffer>;
    warnings: Warning[];
}
