import { BufferGeometry, type BufferGeometryJSON } from 'three';
import { toBufferGeometry } from './buffer-geometry.js';
import { GlyphmeshError } from './error.js';
import { mesherOf } from './mesher.js';
import type { Font, Mesh, Options, Surface, Warning } from './types.js';

/** As those of three.js's TextGeometry, with the same defaults. */
export interface TextGeometryParameters {
    /** From this package's FontLoader, or from a mesher's openFont. */
    font: Font;
    size?: number | undefined;
    depth?: number | undefined;
    curveSegments?: number | undefined;
    /** Only 1. */
    steps?: number | undefined;
    bevelEnabled?: boolean | undefined;
    bevelThickness?: number | undefined;
    bevelSize?: number | undefined;
    bevelOffset?: number | undefined;
    bevelSegments?: number | undefined;
    direction?: 'ltr' | 'rtl' | 'tb' | undefined;
}

const defaults = {
    size: 100,
    depth: 50,
    curveSegments: 12,
    steps: 1,
    bevelEnabled: false,
    bevelThickness: 10,
    bevelSize: 8,
    bevelOffset: 0,
    bevelSegments: 3,
    direction: 'ltr',
};

type Complete = typeof defaults & { font: Font };

/** three.js's converters draw a font at 100 points, and take that for 72 units of size. */
const emsPerSize = 100 / 72;

const advice = new Map([
    ['height', 'three.js has renamed it `depth`'],
    ['extrudePath', 'text is only extruded along z; Mesher.build can set it on a `path`, an `arc` or a `bend`'],
    ['UVGenerator', "set the geometry's `uv` attribute afterwards"],
]);

function refuse(name: string, reason: string): never {
    throw new GlyphmeshError('bad-argument', `TextGeometry cannot honour \`${name}\`: ${reason}`, { setting: name });
}

function checkRange(parameters: Complete, name: keyof Complete, least: number, most = Number.MAX_VALUE): void {
    const value = parameters[name];
    if (typeof value !== 'number' || !Number.isFinite(value)) refuse(name, `${String(value)} is not a finite number`);
    if (value < least) refuse(name, `it is ${value}, and the least is ${least}`);
    if (value > most) refuse(name, `it is ${value}, and the most is ${most}`);
}

function completed({ font, ...given }: TextGeometryParameters): Complete {
    const set = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
    for (const [name] of set) {
        if (!Object.hasOwn(defaults, name)) refuse(name, advice.get(name) ?? 'three.js has no such parameter either');
    }
    const parameters = { ...defaults, ...Object.fromEntries(set), font };
    for (const name of ['size', 'depth'] as const) checkRange(parameters, name, 0);
    checkRange(parameters, 'curveSegments', 1, 256);
    if (parameters.bevelEnabled) {
        for (const name of ['bevelThickness', 'bevelSize'] as const) checkRange(parameters, name, 0);
        checkRange(parameters, 'bevelOffset', -Number.MAX_VALUE);
        checkRange(parameters, 'bevelSegments', 0, 64);
    }
    if (parameters.steps !== 1)
        refuse('steps', 'a wall is one step deep; Mesher.build has `longest-edge` to divide it');
    if (!['ltr', 'rtl', 'tb'].includes(parameters.direction)) refuse('direction', 'it is "ltr", "rtl" or "tb"');
    return parameters;
}

/** three.js's bevel lies outside the letters and beyond their depth. Its caps are grown by the offset. */
function solidOf({ depth, bevelEnabled, bevelThickness, bevelSize, bevelOffset, bevelSegments }: Complete) {
    if (!bevelEnabled) return { depth };
    const wall = { grow: bevelSize + bevelOffset, corners: 'mitre' } as const;
    const segments = Math.round(bevelSegments);
    const wholeDepth = segments === 0 ? depth : depth + 2 * bevelThickness;
    if (segments === 0 || bevelSize === 0 || bevelThickness === 0) return { ...wall, depth: wholeDepth };
    // Caps that shrink would lose their thin strokes, so then the bevel is cut into the wall's outline.
    const outline = bevelOffset < 0 ? wall : { ...wall, grow: bevelOffset, 'bevel-outward': true };
    return {
        ...outline,
        depth: wholeDepth,
        bevel: bevelSize,
        'bevel-thickness': bevelThickness,
        'bevel-segments': segments,
    };
}

/** From one baseline to the next, in EM. That of lines follows TTFLoader, which leaves it in the font's own units. */
function linePitchOf({ font, direction }: Complete): number {
    const { unitsPerEm, ascent, lowest, highest, underlineThickness } = font.measures;
    if (direction === 'tb') return ascent;
    return ((highest - lowest + underlineThickness) * unitsPerEm) / 1000 / emsPerSize;
}

/** three.js sets letter after letter, with no kerning and no ligatures. What a script needs to be read stays. */
function layoutOf(parameters: Complete): Options {
    const { font, size, direction } = parameters;
    const { ascent, descent, lineGap } = font.measures;
    return {
        font,
        size: size * emsPerSize,
        'line-spacing': linePitchOf(parameters) / (ascent - descent + lineGap),
        direction: direction === 'rtl' ? 'rtl' : 'ltr',
        align: 'left',
        'no-kerning': true,
        features: '-liga,-clig,-calt',
        'stand-in': '?',
    };
}

function linesOf(text: string, { direction }: Complete): string[] {
    if (typeof text !== 'string') refuse('text', 'it must be a string');
    if (direction !== 'tb') return [text];
    if (text.includes('\n')) refuse('direction', '"tb" sets one column, so the text cannot have a line end');
    return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

const isCap = ({ part }: Surface) => part === 'front' || part === 'back';

/** In the scene's units, as three.js has them. A side's u runs along the outline, so that a texture has no seams. */
function mapTextures({ surfaces, positions, uvs }: Mesh, emSize: number): void {
    for (const surface of surfaces) {
        const onCap = isCap(surface);
        for (let vertex = surface.firstVertex; vertex < surface.firstVertex + surface.vertexCount; ++vertex) {
            uvs[2 * vertex] = onCap ? positions[3 * vertex] : uvs[2 * vertex] * emSize;
            uvs[2 * vertex + 1] = onCap ? positions[3 * vertex + 1] : 1 - positions[3 * vertex + 2];
        }
    }
}

function buildText(text: string, parameters: Complete): Mesh {
    const mesher = mesherOf(parameters.font);
    if (!mesher) refuse('font', 'it must come from the FontLoader of glyphmesh/three, or from Mesher.openFont');
    const lines = linesOf(text, parameters);
    const emSize = parameters.size * emsPerSize;
    // A circle has four curves, or more.
    const quality = 4 * Math.round(parameters.curveSegments);
    const mesh = mesher.build(lines.join('\n'), { ...layoutOf(parameters), ...solidOf(parameters), quality });
    // A column stands on its last letter, and the walls run from z = 0 to the depth.
    const rise = (lines.length - 1) * linePitchOf(parameters) * emSize;
    for (let at = 0; at < mesh.positions.length; at += 3) {
        mesh.positions[at + 1] += rise;
        mesh.positions[at + 2] += parameters.depth / 2;
    }
    mapTextures(mesh, emSize);
    return mesh;
}

/**
 * In place of three.js's class of this name, with its origin, size and extent in z. Group 0 holds the caps, and group 1
 * the walls and bevels. It throws a GlyphmeshError for what it cannot honour.
 */
export class TextGeometry extends BufferGeometry {
    override readonly type: string = 'TextGeometry';
    parameters: { options: Partial<TextGeometryParameters> };
    /** Such as of characters that the font lacks. */
    warnings: Warning[] = [];

    /** With no arguments it is empty, which is how `clone` starts. */
    constructor(text?: string, parameters?: TextGeometryParameters) {
        super();
        this.parameters = { options: { ...parameters } };
        if (text === undefined && parameters === undefined) return;
        const complete = completed(parameters ?? refuse('font', 'none was given'));
        // An animation may well start from nothing.
        const mesh =
            complete.size > 0
                ? buildText(text as string, complete)
                : buildText('', { ...complete, size: 1, bevelEnabled: false });
        const { attributes, index, groups } = toBufferGeometry(mesh, (surface) => (isCap(surface) ? 0 : 1));
        Object.assign(this, { attributes, index, groups, warnings: mesh.warnings });
    }

    override copy(source: BufferGeometry): this {
        if (source instanceof TextGeometry)
            Object.assign(this, { parameters: { ...source.parameters }, warnings: source.warnings });
        return super.copy(source);
    }

    /** As a plain geometry, which an ObjectLoader can read without the font. */
    override toJSON(): BufferGeometryJSON {
        return { ...new BufferGeometry().copy(this).toJSON(), uuid: this.uuid };
    }
}
