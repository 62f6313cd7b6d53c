// The lit view. It draws only when something has changed. A model is scaled to fit a sphere of radius 1.
import {
    Box3,
    DirectionalLight,
    Group,
    Mesh,
    NeutralToneMapping,
    PerspectiveCamera,
    PlaneGeometry,
    PMREMGenerator,
    Scene,
    ShadowMaterial,
    Spherical,
    Vector2,
    Vector3,
    WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import type { Pose } from '../design/presets.js';
import { Marks } from './marks.js';
import { disposeOf, type Model } from './model.js';

interface Setup {
    /** Where the eye starts: radians down from above, and to the right of the front. */
    eye: [polar: number, azimuth: number];
    sun: [x: number, y: number, z: number];
    /** The brightness of the room around. */
    ambience: number;
}

/** What lies flat is lit from behind, so that its walls are darker than its top. */
const setups: Record<Pose, Setup> = {
    standing: { eye: [1.42, -0.34], sun: [1.1, 1.5, 2.8], ambience: 0.8 },
    lying: { eye: [0.78, -0.26], sun: [-2.2, 2.2, -1.2], ambience: 0.3 },
    'on-mug': { eye: [1.22, 0.06], sun: [-1.9, 2.2, 1.7], ambience: 0.5 },
};

/** How much of the view's height a model may take, and how many pixels its marks need on either side. */
const filling = 0.8;
const roomForMarks = 70;

/** What a key adds to the polar angle and the azimuth, and how it scales the distance. */
const keyMoves: Record<string, [number, number, number] | undefined> = {
    ArrowLeft: [0, 0.12, 1],
    ArrowRight: [0, -0.12, 1],
    ArrowUp: [0.12, 0, 1],
    ArrowDown: [-0.12, 0, 1],
    '+': [0, 0, 0.85],
    '=': [0, 0, 0.85],
    '-': [0, 0, 1 / 0.85],
};

function createSun(): DirectionalLight {
    const sun = new DirectionalLight('#fff4e2', 2.4);
    sun.castShadow = true;
    sun.shadow.mapSize.set(1024, 1024);
    sun.shadow.radius = 3;
    sun.shadow.bias = -0.0005;
    sun.shadow.normalBias = 0.008;
    Object.assign(sun.shadow.camera, { left: -1.1, right: 1.1, top: 1.1, bottom: -1.1, near: 1, far: 8 });
    return sun;
}

export class Stage {
    readonly #renderer: WebGLRenderer;
    readonly #orbit: OrbitControls;
    readonly #marks: Marks;
    readonly #scene = new Scene();
    readonly #camera = new PerspectiveCamera(28, 1, 0.05, 100);
    readonly #floor = new Mesh(new PlaneGeometry(12, 12).rotateX(-Math.PI / 2), new ShadowMaterial({ opacity: 0.28 }));
    readonly #sun = createSun();
    readonly #holder = new Group();
    readonly #halfSize = new Vector3(1, 1, 1);
    #pose: Pose = 'standing';
    #fittingDistance = 1;
    #isDrawDue = false;

    /** Throws if the browser has no WebGL. */
    constructor(canvas: HTMLCanvasElement, marks: SVGSVGElement) {
        this.#marks = new Marks(marks);
        this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
        this.#renderer.toneMapping = NeutralToneMapping;
        this.#renderer.shadowMap.enabled = true;
        this.#renderer.shadowMap.autoUpdate = false;
        this.#floor.receiveShadow = true;
        this.#scene.add(this.#sun, this.#floor, this.#holder);
        this.#light();

        this.#orbit = new OrbitControls(this.#camera, canvas);
        this.#orbit.enableDamping = !matchMedia('(prefers-reduced-motion: reduce)').matches;
        this.#orbit.dampingFactor = 0.12;
        this.#orbit.minDistance = 0.3;
        this.#orbit.maxDistance = 40;
        this.#orbit.addEventListener('change', () => this.#drawSoon());
        canvas.onkeydown = (event) => this.#moveByKey(event);
        canvas.addEventListener('webglcontextrestored', () => this.#light());
        new ResizeObserver(() => this.#resize(canvas)).observe(canvas);
        this.resetView();
    }

    /** It takes over the model. The user's angle and zoom stay, unless the pose changes. `labels` go on its marks. */
    show({ group: model, made }: Model, pose: Pose, labels: string[]): void {
        disposeOf(this.#holder);
        this.#marks.measure(made, labels, pose === 'lying');
        const box = new Box3().setFromObject(model);
        const size = box.getSize(new Vector3());
        const scale = 2 / (size.length() || 1);
        model.position.sub(box.getCenter(new Vector3()));
        this.#holder.clear().add(model).scale.setScalar(scale);
        if (!box.isEmpty()) this.#halfSize.copy(size).multiplyScalar(scale / 2);
        this.#floor.position.y = -this.#halfSize.y - (pose === 'lying' ? 0.05 : 0.002);
        this.#sun.position.set(...setups[pose].sun);
        this.#scene.environmentIntensity = setups[pose].ambience;
        this.#renderer.shadowMap.needsUpdate = true;
        const isNewPose = pose !== this.#pose;
        this.#pose = pose;
        if (isNewPose) this.resetView();
        else this.#refit();
    }

    resetView(): void {
        this.#orbit.target.set(0, 0, 0);
        this.#camera.position.setFromSphericalCoords(this.#fittingDistance, ...setups[this.#pose].eye);
        this.#refit();
    }

    #light(): void {
        const generator = new PMREMGenerator(this.#renderer);
        this.#scene.environment = generator.fromScene(new RoomEnvironment(), 0.03, 0.1, 100, { size: 128 }).texture;
        generator.dispose();
        this.#renderer.shadowMap.needsUpdate = true;
        this.#drawSoon();
    }

    /** From how far the home view holds every corner of the model's box. */
    #findFittingDistance(): number {
        const back = new Vector3().setFromSphericalCoords(1, ...setups[this.#pose].eye);
        const right = new Vector3(0, 1, 0).cross(back).normalize();
        const up = back.clone().cross(right);
        const slope = filling * Math.tan((this.#camera.fov * Math.PI) / 360);
        const width = this.#renderer.getSize(new Vector2()).x;
        const aspect = this.#camera.aspect * Math.min(1, Math.max(0.4, 1 - (2 * roomForMarks) / width) / filling);
        const signs = [-1, 1];
        const corners = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => new Vector3(x, y, z))));
        const distances = corners.map((corner) => {
            corner.multiply(this.#halfSize);
            const reach = Math.max(Math.abs(corner.dot(right)) / aspect, Math.abs(corner.dot(up)));
            return corner.dot(back) + reach / slope;
        });
        return Math.max(...distances);
    }

    #refit(): void {
        const distance = this.#findFittingDistance();
        this.#moveEye(0, 0, distance / this.#fittingDistance);
        this.#fittingDistance = distance;
    }

    #moveEye(polar: number, azimuth: number, factor: number): void {
        const { position } = this.#camera;
        const { radius, phi, theta } = new Spherical().setFromVector3(position.sub(this.#orbit.target));
        position.setFromSpherical(new Spherical(radius * factor, phi + polar, theta + azimuth).makeSafe());
        position.add(this.#orbit.target);
        this.#drawSoon();
    }

    #moveByKey(event: KeyboardEvent): void {
        const move = keyMoves[event.key];
        if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        this.#moveEye(...move);
    }

    #resize({ clientWidth, clientHeight }: HTMLElement): void {
        if (clientWidth === 0 || clientHeight === 0) return;
        this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
        this.#renderer.setSize(clientWidth, clientHeight, false);
        this.#camera.aspect = clientWidth / clientHeight;
        this.#camera.updateProjectionMatrix();
        this.#refit();
    }

    #drawSoon(): void {
        if (this.#isDrawDue) return;
        this.#isDrawDue = true;
        requestAnimationFrame(() => {
            this.#isDrawDue = false;
            this.#orbit.update();
            this.#renderer.render(this.#scene, this.#camera);
            this.#marks.draw(this.#camera);
        });
    }
}
