// A mesh as three.js objects, in a preset's pose.
import type { Mesh as TextMesh } from 'glyphmesh';
import { toBufferGeometry } from 'glyphmesh/three';
import { CylinderGeometry, Group, Mesh, MeshStandardMaterial, TorusGeometry } from 'three';
import type { Pose } from '../design/presets.js';

export interface Model {
    group: Group;
    /** What the files hold. It is in the group. */
    made: Mesh;
}

/** As a GLB's. Materials are shared and kept, since the first use of one sets up its shader. */
const finish = new MeshStandardMaterial({ vertexColors: true, metalness: 0, roughness: 0.5 });
const ghost = new MeshStandardMaterial({ color: '#c9d3ee', transparent: true, opacity: 0.16, depthWrite: false });

/** It is faint, since no file holds it. */
function mug(radius: number, height: number): Group {
    const handle = new TorusGeometry(height * 0.27, radius / 8, 16, 40, Math.PI).rotateZ(-Math.PI / 2);
    const body = new CylinderGeometry(radius, radius, height, 96);
    return new Group().add(new Mesh(body, ghost), new Mesh(handle.translate(radius, 0, 0), ghost));
}

/** `bend` is the radius of the cylinder that the mesh is wrapped round, or 0. */
export function createModel(
    mesh: TextMesh,
    pose: Pose,
    { bend, mugRadius }: { bend: number; mugRadius: number },
): Model {
    const made = new Mesh(
        toBufferGeometry(mesh, () => 0),
        finish,
    );
    made.castShadow = made.receiveShadow = true;
    const group = new Group().add(made);
    if (pose === 'lying') group.rotateX(-Math.PI / 2);
    if (pose === 'on-mug' && bend > 0) {
        const [low, high] = [mesh.low[1], mesh.high[1]];
        const height = Math.max(2.1 * mugRadius, 1.3 * (high - low));
        group.add(
            mug(mugRadius, height)
                .translateY((low + high) / 2)
                .translateZ(-bend),
        );
    }
    return { group, made };
}

export function disposeOf(group: Group): void {
    group.traverse((object) => object instanceof Mesh && object.geometry.dispose());
}
