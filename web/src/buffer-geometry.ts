import { BufferAttribute, BufferGeometry, Color } from 'three';
import { type Mesh, parts, type Solid, type Surface } from './types.js';

/** A geometry's `userData`. Its triangles are in another order than the mesh's, and these ranges are of that order. */
export interface GeometryRanges {
    surfaces: Surface[];
    /** The triangles of each are those of its `surfaces`. */
    solids: (Omit<Solid, 'firstIndex' | 'indexCount'> & { surfaces: Surface[] })[];
}

/** In linear light, as three.js wants them. A surface without one is white, which leaves it its material's colour. */
function coloursOf({ surfaces, positions }: Mesh): BufferAttribute {
    const colours = new BufferAttribute(new Float32Array(positions.length), 3);
    for (const { colour = '#ffffff', firstVertex, vertexCount } of surfaces) {
        const { r, g, b } = new Color(colour);
        for (let vertex = firstVertex; vertex < firstVertex + vertexCount; ++vertex) colours.setXYZ(vertex, r, g, b);
    }
    return colours;
}

function rangesOf(solids: Solid[], surfaces: Surface[]): GeometryRanges {
    const ranges: GeometryRanges = {
        surfaces,
        solids: solids.map(({ firstIndex, indexCount, ...solid }) => ({ ...solid, surfaces: [] })),
    };
    for (const surface of surfaces) ranges.solids[surface.solid].surfaces.push(surface);
    return ranges;
}

/**
 * A geometry that shares the mesh's vertices, with one group for each material. By default a surface's material is its
 * part: 0 for the front, then back, wall, bevel and plate. If the mesh has colours, the geometry has a `color`
 * attribute, for a material with `vertexColors`.
 */
export function toBufferGeometry(
    mesh: Mesh,
    materialOf: (surface: Surface) => number = (surface) => parts.indexOf(surface.part),
): BufferGeometry & { userData: GeometryRanges } {
    const geometry = new BufferGeometry()
        .setAttribute('position', new BufferAttribute(mesh.positions, 3))
        .setAttribute('normal', new BufferAttribute(mesh.normals, 3))
        .setAttribute('uv', new BufferAttribute(mesh.uvs, 2));
    if (mesh.surfaces.some(({ colour }) => colour)) geometry.setAttribute('color', coloursOf(mesh));
    // Each group is a draw call, so the triangles of one material are brought together.
    const sorted = mesh.surfaces.map((surface) => ({ surface, material: materialOf(surface) }));
    sorted.sort((a, b) => a.material - b.material);
    const indices = new Uint32Array(mesh.indices.length);
    const moved: Surface[] = [];
    let end = 0;
    for (const { surface, material } of sorted) {
        indices.set(mesh.indices.subarray(surface.firstIndex, surface.firstIndex + surface.indexCount), end);
        moved.push({ ...surface, firstIndex: end });
        if (geometry.groups.at(-1)?.materialIndex !== material) geometry.addGroup(end, 0, material);
        geometry.groups[geometry.groups.length - 1].count += surface.indexCount;
        end += surface.indexCount;
    }
    geometry.setIndex(new BufferAttribute(indices, 1));
    return Object.assign(geometry, { userData: rangesOf(mesh.solids, moved) });
}
