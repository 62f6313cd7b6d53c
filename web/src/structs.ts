// The structs of glyphmesh.h, copied out of the module's memory. Fields stand in the header's order, and are read so.
import type { Reader } from './heap.js';
import { inWordsOfOptions } from './options.js';
import type { Spanning } from './spans.js';
import type { Axis, Font, FontMeasures, Glyph, Mesh, Metrics, SettingInfo, Solid, Surface, Warning } from './types.js';
import { parts } from './types.js';

export function readMessage(r: Reader): Warning {
    return { message: inWordsOfOptions(r.string()), setting: r.string(), element: r.uint() };
}

export function readSetting(r: Reader): SettingInfo {
    return {
        name: r.string(),
        form: r.string(),
        help: inWordsOfOptions(r.string()),
        group: r.string(),
        isOfWhole: r.uint() !== 0,
    };
}

function readAxis(r: Reader): Axis {
    return { tag: r.string(), name: r.string(), minimum: r.float(), default: r.float(), maximum: r.float() };
}

function readFontMeasures(r: Reader): FontMeasures {
    return {
        unitsPerEm: r.uint(),
        ascent: r.float(),
        descent: r.float(),
        lineGap: r.float(),
        lowest: r.float(),
        highest: r.float(),
        underlineThickness: r.float(),
    };
}

export function readFont(r: Reader): Font {
    return {
        family: r.string(),
        style: r.string(),
        faceCount: r.uint(),
        glyphCount: r.uint(),
        axes: r.array(readAxis),
        instances: r.array((name) => name.string()),
        measures: readFontMeasures(r),
    };
}

function readGlyph(r: Reader): Omit<Glyph, 'begin' | 'end'> {
    return {
        font: r.uint(),
        id: r.uint(),
        x: r.float(),
        y: r.float(),
        advance: r.float(),
        byteBegin: r.uint(),
        byteEnd: r.uint(),
        line: r.uint(),
    };
}

export function readMetrics(r: Reader, span: Spanning): Omit<Metrics, 'warnings'> {
    return {
        low: r.vec2(),
        high: r.vec2(),
        emSize: r.float(),
        lineCount: r.uint(),
        missingCharacters: r.uint(),
        glyphs: r.array((each) => span(readGlyph(each), 0)),
    };
}

function readSolid(r: Reader): Omit<Solid, 'element' | 'begin' | 'end'> {
    return {
        firstVertex: r.uint(),
        vertexCount: r.uint(),
        firstIndex: r.uint(),
        indexCount: r.uint(),
        byteBegin: r.uint(),
        byteEnd: r.uint(),
        low: r.vec3(),
        high: r.vec3(),
    };
}

function readColour(r: Reader): string | undefined {
    const rgba = r.bigEndian();
    return rgba === 0 ? undefined : `#${(rgba >>> 8).toString(16).padStart(6, '0')}`;
}

function readSurface(r: Reader): Surface {
    return {
        firstVertex: r.uint(),
        vertexCount: r.uint(),
        firstIndex: r.uint(),
        indexCount: r.uint(),
        solid: r.uint(),
        part: parts[r.uint()],
        colour: readColour(r),
    };
}

const floatsPerVertex = 8;

function readVertices(r: Reader): Pick<Mesh, 'positions' | 'normals' | 'uvs'> {
    const vertices = r.numbers(Float32Array, floatsPerVertex);
    const count = vertices.length / floatsPerVertex;
    const positions = new Float32Array(3 * count);
    const normals = new Float32Array(3 * count);
    const uvs = new Float32Array(2 * count);
    for (let from = 0, xyz = 0, uv = 0; from < vertices.length; from += floatsPerVertex, xyz += 3, uv += 2) {
        positions[xyz] = vertices[from];
        positions[xyz + 1] = vertices[from + 1];
        positions[xyz + 2] = vertices[from + 2];
        normals[xyz] = vertices[from + 3];
        normals[xyz + 1] = vertices[from + 4];
        normals[xyz + 2] = vertices[from + 5];
        uvs[uv] = vertices[from + 6];
        uvs[uv + 1] = vertices[from + 7];
    }
    return { positions, normals, uvs };
}

export function readMesh(r: Reader, span: Spanning): Omit<Mesh, 'warnings'> {
    const mesh = {
        ...readVertices(r),
        indices: r.numbers(Uint32Array).slice(),
        solids: r.array(readSolid),
        surfaces: r.array(readSurface),
        low: r.vec3(),
        high: r.vec3(),
    };
    const elements = r.pointed();
    const solids = mesh.solids.map((solid) => Object.assign(solid, { element: elements.uint() }));
    return { ...mesh, solids: solids.map((solid) => span(solid, solid.element)) };
}

export function readFile(r: Reader): { bytes: Uint8Array<ArrayBuffer> } {
    return { bytes: r.numbers(Uint8Array).slice() };
}
