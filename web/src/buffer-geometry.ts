import { BufferAttribute, BufferGeometry, Color } from 'three';
import { type Mesh, parts, type Solid, type Surface } from './types.js';

/** A geometry's triangles are in another order than the mesh's, and these ranges are of that order. */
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

/** `inOrder` are the mesh's surfaces, as the geometry has them. */
function rangesOf(mesh: Mesh, inOrder: Surface[]): GeometryRanges {
    const solids = mesh.solids.map(({ firstIndex, indexCount, ...solid }) => ({ ...solid, surfaces: [] as Surface[] }));
    let end = 0;
    const surfaces = inOrder.map((surface) => {
        const moved = { ...surface, firstIndex: end };
        end += surface.indexCount;
        solids[surface.solid].surfaces.push(moved);
        return moved;
    });
    return { solids, surfaces };
}

/**
 * A geometry that shares the mesh's vertices, with one group for each material. By default a surface's material is its
 * part: 0 for the front, then back, wall, bevel and plate. If the mesh has colours, the geometry has a `color`
 * attribute, for a material with `vertexColors`. `ranges()` tells where the mesh's solids and surfaces lie in it.
 */
export function toBufferGeometry(
    mesh: Mesh,
    materialOf: (surface: Surface) => number = (surface) => parts.indexOf(surface.part),
): BufferGeometry & { ranges(): GeometryRanges } {
    const geometry = new BufferGeometry()
        .setAttribute('position', new BufferAttribute(mesh.positions, 3))
        .setAttribute('normal', new BufferAttribute(mesh.normals, 3))
        .setAttribute('uv', new BufferAttribute(mesh.uvs, 2));
    if (mesh.surfaces.some(({ colour }) => colour)) geometry.setAttribute('color', coloursOf(mesh));
    // Each group is a draw call, so the triangles of one material are brought together.
    const sorted = mesh.surfaces.map((surface) => ({ surface, material: materialOf(surface) }));
    sorted.sort((a, b) => a.material - b.material);
    const indices = new Uint32Array(mesh.indices.length);
    let end = 0;
    for (const { surface, material } of sorted) {
        indices.set(mesh.indices.subarray(surface.firstIndex, surface.firstIndex + surface.indexCount), end);
        if (geometry.groups.at(-1)?.materialIndex !== material) geometry.addGroup(end, 0, material);
        geometry.groups[geometry.groups.length - 1].count += surface.indexCount;
        end += surface.indexCount;
    }
    geometry.setIndex(new BufferAttribute(indices, 1));
    return Object.assign(geometry, {
        ranges: () =>
            rangesOf(
                mesh,
                sorted.map(({ surface }) => surface),
            ),
    });
}
