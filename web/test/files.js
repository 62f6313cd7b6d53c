// Reads back the files that the page saves. Triangles are lists of three corners, in millimetres.
import assert from 'node:assert/strict';

const numbersOf = (matches) => [...matches].map((match) => match.slice(1).map(Number));

/** Its entries are stored as they are, so their text can be searched. */
export function read3mf(file) {
    const text = file.toString('latin1');
    const vertices = numbersOf(text.matchAll(/<vertex x="(.+?)" y="(.+?)" z="(.+?)"/g));
    const corners = numbersOf(text.matchAll(/<triangle v1="(\d+)" v2="(\d+)" v3="(\d+)"/g));
    const colours = [...text.matchAll(/displaycolor="(#\w{6})/g)].map(([, colour]) => colour.toLowerCase());
    return { triangles: corners.map((indices) => indices.map((index) => vertices[index])), colours };
}

export function readGlb(file) {
    const jsonSize = file.readUInt32LE(12);
    const { meshes, accessors, bufferViews, materials } = JSON.parse(file.subarray(20, 20 + jsonSize));
    const itemOf = (accessor, index, size) => {
        const { byteOffset = 0, byteStride = size } = bufferViews[accessor.bufferView];
        return 28 + jsonSize + byteOffset + (accessor.byteOffset ?? 0) + index * byteStride;
    };
    const trianglesOf = ({ attributes, indices }) => {
        const list = accessors[indices];
        const size = list.componentType === 5125 ? 4 : 2;
        const corner = (at) => {
            const place = itemOf(accessors[attributes.POSITION], file.readUIntLE(itemOf(list, at, size), size), 12);
            return [0, 4, 8].map((axis) => 1000 * file.readFloatLE(place + axis));
        };
        return Array.from({ length: list.count / 3 }, (_, index) => [0, 1, 2].map((at) => corner(3 * index + at)));
    };
    const triangles = meshes.flatMap(({ primitives }) => primitives.flatMap(trianglesOf));
    return { triangles, materials: materials.map((material) => material.pbrMetallicRoughness) };
}

export function trianglesOfObj(file) {
    const vertices = numbersOf(String(file).matchAll(/^v (\S+) (\S+) (\S+)/gm));
    const faces = numbersOf(String(file).matchAll(/^f (\d+)\S* (\d+)\S* (\d+)/gm));
    return faces.map((indices) => indices.map((index) => vertices[index - 1]));
}

export function boundsOfPoints(points) {
    const extreme = (pick) => points.reduce((a, b) => a.map((value, axis) => pick(value, b[axis])));
    return { low: extreme(Math.min), high: extreme(Math.max) };
}

export function sizeOf(triangles) {
    const { low, high } = boundsOfPoints(triangles.flat());
    return high.map((value, axis) => value - low[axis]);
}

/** Of its outlines' corners. */
export function sizeOfDxf(file) {
    const entities = String(file).split('ENTITIES')[1];
    const corners = entities.matchAll(/VERTEX\s+8\s+\S+\s+10\s+(\S+)\s+20\s+(\S+)/g);
    return sizeOf([numbersOf(corners)]);
}

/** Triangles that share a corner are of one part. Each part is a list of its corners. */
export function partsOf(triangles) {
    const leaders = new Map();
    const leaderOf = (key) => {
        let leader = key;
        while (leaders.has(leader)) leader = leaders.get(leader);
        if (leader !== key) leaders.set(key, leader);
        return leader;
    };
    for (const corners of triangles) {
        const [first, ...others] = new Set(corners.map((corner) => leaderOf(String(corner))));
        for (const other of others) leaders.set(other, first);
    }
    const parts = new Map();
    for (const corner of triangles.flat()) {
        const leader = leaderOf(String(corner));
        if (!parts.has(leader)) parts.set(leader, []);
        parts.get(leader).push(corner);
    }
    return [...parts.values()];
}

/** Of one closed part, by Euler's formula. */
export function countHolesThrough(triangles) {
    return (2 - new Set(triangles.flat().map(String)).size + triangles.length / 2) / 2;
}

export function areaOf(triangles) {
    const ofOne = ([a, b, c]) => {
        const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
        return Math.hypot(u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]) / 2;
    };
    return triangles.reduce((sum, corners) => sum + ofOne(corners), 0);
}

/** Where a wanted length is undefined, any will do. */
export function assertLengths(got, wanted, tolerance = 0.05) {
    const agree = wanted.every((length, axis) => length === undefined || Math.abs(got[axis] - length) <= tolerance);
    assert.ok(agree, `${got} is not ${wanted}`);
}
