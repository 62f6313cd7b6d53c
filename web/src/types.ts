import type { Length, Settings } from './settings.generated.js';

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
export interface ModelElement extends Settings, Fonts {
    source: Source;
}

export interface SettingInfo {
    name: string;
    /** Of its value, as "N", "X,Y" or "round|cove". Empty for a switch. */
    form: string;
    /** One line. It ends with the default, in brackets, if there is one. */
    help: string;
    group: string;
}

export interface Axis {
    /** For the setting `axis`, such as "wght". */
    tag: string;
    name: string;
    minimum: number;
    default: number;
    maximum: number;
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
}

/** In the words of the tool, which spells the setting `size` as "--size". */
export interface Warning {
    message: string;
    /** The name of the setting that it concerns, or "". */
    setting: string;
}

export type Vec2 = [x: number, y: number];
export type Vec3 = [x: number, y: number, z: number];

/** What something stands for, in bytes of the text as UTF-8. Tags of `markup` are not counted. */
export interface TextSpan {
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
