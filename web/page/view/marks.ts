// Marks a model's width, height and depth, in a flat picture that lies over the view.
import { Box3, type BufferAttribute, type Camera, type Mesh, Vector2, Vector3 } from 'three';

function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
}

/** A line with a tick at each end, and its label on the side that faces away from `middle`. All are in pixels. */
function mark(from: Vector2, to: Vector2, middle: Vector2, label: string): SVGElement[] {
    const centre = from.clone().lerp(to, 0.5);
    const outward = centre.clone().sub(middle).normalize();
    const tick = new Vector2(from.y - to.y, to.x - from.x).setLength(4);
    const tickAt = ({ x, y }: Vector2) => `M${x - tick.x} ${y - tick.y}L${x + tick.x} ${y + tick.y}`;
    const isBeside = Math.abs(outward.x) > 0.6;
    const place = centre.add(
        isBeside ? new Vector2(Math.sign(outward.x) * 9, 0) : new Vector2(0, Math.sign(outward.y) * 13),
    );
    const text = svgElement('text', {
        x: place.x,
        y: place.y,
        'text-anchor': isBeside ? (outward.x > 0 ? 'start' : 'end') : 'middle',
    });
    text.textContent = label;
    return [svgElement('path', { d: `M${from.x} ${from.y}L${to.x} ${to.y}${tickAt(from)}${tickAt(to)}` }), text];
}

export class Marks {
    readonly #picture: SVGSVGElement;
    #measured: { mesh: Mesh; box: Box3; labels: string[]; z: number } | undefined;

    constructor(picture: SVGSVGElement) {
        this.#picture = picture;
    }

    /** `labels` are for x, y and z. The first two marks are level with the mesh's front, or with its back if it lies. */
    measure(mesh: Mesh, labels: string[], isLying: boolean): void {
        const box = new Box3().setFromBufferAttribute(mesh.geometry.attributes.position as BufferAttribute);
        this.#measured = box.isEmpty() ? undefined : { mesh, box, labels, z: isLying ? box.min.z : box.max.z };
    }

    draw(camera: Camera): void {
        this.#picture.replaceChildren();
        if (!this.#measured) return;
        const { mesh, box, labels, z } = this.#measured;
        const { width, height } = this.#picture.getBoundingClientRect();
        const project = (x: number, y: number, z: number) => mesh.localToWorld(new Vector3(x, y, z)).project(camera);
        const inPixels = ({ x, y }: Vector3) => new Vector2(((1 + x) * width) / 2, ((1 - y) * height) / 2);
        const { min, max } = box;
        const gap = box.getSize(new Vector3()).length() / 25;
        const lines = [
            [project(min.x, min.y - gap, z), project(max.x, min.y - gap, z)],
            [project(max.x + gap, min.y, z), project(max.x + gap, max.y, z)],
            [project(min.x - gap, min.y, min.z), project(min.x - gap, min.y, max.z)],
        ];
        if (lines.flat().some((point) => Math.abs(point.z) > 1)) return; // The eye is too near.
        const middle = inPixels(project(...box.getCenter(new Vector3()).toArray()));
        this.#picture.append(
            ...lines.flatMap(([from, to], axis) => mark(inPixels(from), inPixels(to), middle, labels[axis])),
        );
    }
}
