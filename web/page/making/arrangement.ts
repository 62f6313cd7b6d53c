// Places a design's items round its main text or logo, for one size of that. Lengths are in millimetres.
import type { Vec2 } from 'glyphmesh';
import { type Design, type Item, selected, type Values } from '../design/design.js';
import { arcSides, isOnArc, valuesOf } from '../design/fields.js';
import { lengthIn, stored } from '../design/numbers.js';
import { groupOf, hasFrame, plateShapeOf } from '../design/settings.js';
import { flagsOfSolid, flagsOfWhole, inMillimetres } from './flags.js';
import { type Box, boxOf, bridgeBetween, circleOf, difference, distance, type Ink, reachFrom, sum } from './ink.js';
import type { Recipe, RecipeElement } from './recipe.js';
import type { Workshop } from './workshop.js';

export interface Plan {
    design: Design;
    /** The texts and logos, each at its size, with the main one first. None is placed yet. */
    contents: RecipeElement[];
    /** Of the main one. */
    size: number;
    depth: number;
    /** How much wider and higher a rectangular plate is than its contents need. Holes and a frame move out into that. */
    slack: Vec2;
}

/** An element with its place, which becomes a flag once nothing moves any more. */
type Placed = RecipeElement & { at: Vec2 };

const directions: Record<string, Vec2> = {
    left: [-1, 0],
    right: [1, 0],
    above: [0, 1],
    below: [0, -1],
    middle: [0, 0],
};

/** The rim round a hole that no plate surrounds. */
const ringWidth = 2.5;

/** To a thousandth of a millimetre. */
const rounded = (length: number) => Number(length.toFixed(3));

function rectangleOf(width: number, height: number, radius: number): [number, number, number] {
    return [rounded(width), rounded(height), rounded(radius)];
}

/** An item's value, which checks.ts has found to be a length. */
const lengthOf = (item: Item, name: string) => lengthIn(valuesOf(item)[name]) ?? 0;

const nudgeOf = (item: Item): Vec2 => [lengthOf(item, 'x'), lengthOf(item, 'y')];

/** Where the centre of something of that size goes. */
function beside(box: Box, side: string, size: Vec2, gap: number): Vec2 {
    const along = (axis: number) =>
        box.centre[axis] + directions[side][axis] * ((box.size[axis] + size[axis]) / 2 + gap);
    return [along(0), along(1)];
}

interface HoleSpot {
    side: string;
    /** The diameter that it takes, and how far that stays from the box. */
    disc: number;
    clearance: number;
    /** It is at `place`, from 0, among `count` holes on that side. */
    place: number;
    count: number;
}

/** Several holes on one side are spread along it, from corner to corner. */
function placeOfHole(box: Box, { side, disc, clearance, place, count }: HoleSpot): Vec2 {
    const along = directions[side][0] === 0 ? 0 : 1;
    const step = count === 1 ? 0 : Math.max((box.size[along] - disc) / (count - 1), 2 * disc);
    const offset = (place - (count - 1) / 2) * step;
    return sum(beside(box, side, [disc, disc], clearance), along === 0 ? [offset, 0] : [0, -offset]);
}

class Arrangement {
    readonly #workshop: Workshop;
    readonly #plan: Plan;
    readonly #solid: Values;
    readonly #plateShape: string | undefined;
    /** Between neighbours. */
    readonly #gap: number;
    #whole: Values;
    #placed: Placed[] = [];
    /** One for each thing that is not joined to the others. */
    readonly #inks: Ink[] = [];
    /** The ink as it would lie if there were no slack. */
    #withoutSlack: Vec2[] = [];
    /** Of the circle that some texts follow. */
    #hub: Vec2 | undefined;

    constructor(workshop: Workshop, plan: Plan) {
        this.#workshop = workshop;
        this.#plan = plan;
        this.#solid = flagsOfSolid(plan.design, plan.depth);
        this.#whole = flagsOfWhole(plan.design);
        this.#plateShape = plateShapeOf(this.#whole);
        this.#gap = plan.size / 5;
    }

    make(): Recipe {
        const { design, contents } = this.#plan;
        const [main, ...others] = contents;
        const isBent = ({ item }: RecipeElement) => isOnArc(design.items[item]);
        this.#add(main, [0, 0], design.items.length > 1 ? this.#inkOf(main) : []);
        for (const content of others.filter((each) => !isBent(each))) this.#addBeside(content);
        this.#addOnArcs(others.filter(isBent));

        const indices = (kind: Item['kind']) =>
            design.items.flatMap((item, index) => (item.kind === kind ? index : []));
        const [border] = indices('border');
        const isFramed = hasFrame(design.settings);
        const outline = border === undefined || isFramed ? 0 : this.#addOutline(border);
        const around = this.#box();
        this.#withoutSlack = [around.low, around.high];
        const cuts = indices('hole').flatMap((index) => this.#makeRoomForHole(index, around, outline));
        this.#addStruts();
        for (const index of indices('stick')) this.#addStick(index, around);
        if (border !== undefined && isFramed) this.#addFrame(border);
        this.#placed.push(...cuts);
        return this.#recipe();
    }

    #box(): Box {
        return boxOf(this.#inks.flat());
    }

    #inkOf(content: RecipeElement): Ink {
        // The rest take time, and hardly move the outline.
        const isFlat = (name: string) => groupOf(name) !== 'Bevel' && !['relief', 'join', 'min-width'].includes(name);
        const { positions } = this.#workshop.build([
            { ...content, flags: { ...selected(content.flags, isFlat), depth: '0' } },
        ]);
        return Array.from({ length: positions.length / 3 }, (_, at) => [positions[3 * at], positions[3 * at + 1]]);
    }

    /** `ink` is where it lies before it is placed. */
    #add(element: RecipeElement, at: Vec2, ink: Ink = []): void {
        this.#placed.push({ ...element, at });
        if (ink.length > 0) this.#inks.push(ink.map((point) => sum(point, at)));
    }

    #addBeside(content: RecipeElement): void {
        const item = this.#plan.design.items[content.item];
        const ink = this.#inkOf(content);
        const own = boxOf(ink);
        const centre = beside(this.#box(), valuesOf(item).side ?? '', own.size, this.#gap);
        this.#add(content, sum(difference(centre, own.centre), nudgeOf(item)), ink);
    }

    /** They share a circle round all that came before, and each takes less than half of it. More lie further out. */
    #addOnArcs(contents: RecipeElement[]): void {
        if (contents.length === 0) return;
        const mostRadians = 2.7;
        const texts = contents.map((content) => ({ ...content, flags: { ...content.flags, anchor: 'baseline' } }));
        const boxes = texts.map((text) => boxOf(this.#inkOf(text)));
        const hub = this.#box().centre;
        const clear = reachFrom(hub, this.#inks.flat()) + this.#gap / 2;
        const radius = Math.max(clear, ...boxes.map(({ size }) => size[0] / mostRadians));
        const radii = new Map<string | undefined, number>();
        for (const [index, text] of texts.entries()) {
            const item = this.#plan.design.items[text.item];
            const { side } = valuesOf(item);
            const { low, high, size } = boxes[index];
            const inner = radii.get(side) ?? radius;
            radii.set(side, inner + size[1] + this.#gap / 2);
            const arc = side === arcSides[0] ? inner - low[1] : -(inner + high[1]);
            const bent = { ...text, flags: { ...text.flags, arc: stored(arc), 'arc-letters': 'turned' } };
            this.#add(bent, sum(sum(hub, [0, arc]), nudgeOf(item)), this.#inkOf(bent));
        }
        this.#hub = hub;
    }

    /** Puts a wider and lower copy under each text and logo. Returns its width. */
    #addOutline(index: number): number {
        const { design, depth, size } = this.#plan;
        const border = design.items[index];
        const width = lengthOf(border, 'width');
        const copies = this.#placed.map((content, at): Placed => {
            const isShared = (name: string) => !/^(bevel|fit-|relief)/.test(name);
            const flags = {
                ...selected(content.flags, isShared),
                ...(at === 0 ? { size: inMillimetres(size) } : {}),
                grow: stored((lengthIn(content.flags.grow) ?? 0) + width),
                depth: stored(depth / 2),
                colour: border.values.colour ?? this.#solid.colour,
                'colour-glyphs': 'one-solid',
            };
            return { ...content, flags, item: index, isHelper: true };
        });
        const fronts = this.#placed.map((content) => ({
            ...content,
            flags: { ...content.flags, 'bevel-sides': 'front' },
        }));
        this.#placed = [...copies, ...fronts];
        return width;
    }

    /** A plate surrounds only what adds, so a disc holds the hole's place. Returns the cut, which comes last. */
    #makeRoomForHole(item: number, around: Box, outline: number): Placed[] {
        const { design, slack } = this.#plan;
        const hole = design.items[item];
        const diameter = lengthOf(hole, 'diameter');
        const disc = this.#plateShape ? diameter : diameter + 2 * ringWidth;
        const clearance = outline + (this.#plateShape ? Math.max(this.#gap, diameter / 2) : 0);
        const side = valuesOf(hole).side ?? '';
        const row = design.items.filter((other) => other.kind === 'hole' && valuesOf(other).side === side);
        const spot = { side, disc, clearance, place: row.indexOf(hole), count: row.length };
        const placeIn = (size: Vec2) => sum(placeOfHole({ ...around, size }, spot), nudgeOf(hole));
        const at = placeIn(sum(around.size, slack));
        this.#withoutSlack.push(...circleOf(disc).map((point) => sum(point, placeIn(around.size))));

        // A stencil cuts the disc away by itself. On other plates, its sloping edges would reach beyond the cut.
        const isStencil = design.settings.stencil !== undefined;
        const { depth, colour } = this.#solid;
        const flags = this.#plateShape && !isStencil ? { depth, colour } : this.#solid;
        this.#add({ source: { circle: rounded(disc) }, flags, item, isHelper: true }, at, circleOf(disc));
        return isStencil ? [] : [{ source: { circle: rounded(diameter) }, flags: { cut: '' }, item, at }];
    }

    /** The setting "join" holds each text or logo together. These tie each to those before it. */
    #addStruts(): void {
        const width = lengthIn(this.#plan.design.settings.join) ?? 0;
        if (this.#plateShape || width <= 0) return;
        for (let index = 1; index < this.#inks.length; ++index) {
            const [from, to] = bridgeBetween(this.#inks.slice(0, index).flat(), this.#inks[index]);
            const [x, y] = difference(to, from);
            const rectangle = rectangleOf(distance(from, to) + width, width, width / 2);
            const flags = { ...this.#solid, turn: stored((Math.atan2(y, x) * 180) / Math.PI) };
            this.#add(
                { source: { rectangle }, flags, item: this.#placed[0].item, isHelper: true },
                boxOf([from, to]).centre,
            );
        }
    }

    /** It hangs from a low point of the ink near the middle. */
    #addStick(item: number, around: Box): void {
        const stick = this.#plan.design.items[item];
        const [length, width] = [lengthOf(stick, 'length'), lengthOf(stick, 'width')];
        const middle = around.centre[0] + lengthOf(stick, 'x');
        const cost = ([x, y]: Vec2) => y + Math.abs(x - middle) / 2;
        const [x, y] = this.#inks.flat().reduce((a, b) => (cost(b) < cost(a) ? b : a), around.centre);
        const rectangle = rectangleOf(width, length + width / 2, Math.min(width, length) / 2);
        const [halfX, halfY] = [width / 2, rectangle[1] / 2];
        const corners: Ink = [
            [-halfX, -halfY],
            [halfX, halfY],
        ];
        this.#add({ source: { rectangle }, flags: this.#solid, item }, [x, y + width / 2 - halfY], corners);
    }

    /** The margin lies inside it, and the plate reaches beyond it by its inset and its own bevel. */
    #addFrame(item: number): void {
        const { design, slack, size } = this.#plan;
        const border = design.items[item];
        const width = lengthOf(border, 'width');
        const inset = lengthOf(border, 'inset') + (lengthIn(this.#whole['plate-bevel']) ?? 0);
        const margin = lengthIn(this.#whole['plate-margin']) ?? size / 4;
        const flags = { ...this.#solid, stroke: stored(width), colour: border.values.colour ?? this.#solid.colour };
        const box = this.#box();
        this.#whole = { ...this.#whole, 'plate-margin': stored(inset) };
        if (this.#plateShape === 'circle') {
            const arc = lengthIn(design.settings.arc);
            const centre: Vec2 = arc ? [0, -arc] : (this.#hub ?? box.centre);
            const circle = rounded(2 * (reachFrom(centre, this.#inks.flat()) + margin) + width);
            this.#add({ source: { circle }, flags, item }, centre);
            return;
        }
        const tight = boxOf(this.#withoutSlack).size;
        const [across, up] = [0, 1].map(
            (axis) => Math.max(tight[axis] + slack[axis], box.size[axis]) + 2 * margin + width,
        );
        const outerRadius = lengthIn(this.#whole['plate-radius']) ?? margin;
        const radius = Math.max(0, Math.min(outerRadius - inset - width / 2, across / 2, up / 2));
        this.#whole = { ...this.#whole, 'plate-radius': stored(outerRadius) };
        const corners = radius > 0 ? {} : { corners: 'mitre' };
        const rectangle = rectangleOf(across, up, radius);
        this.#add({ source: { rectangle }, flags: { ...flags, ...corners }, item }, box.centre);
    }

    #recipe(): Recipe {
        const { design } = this.#plan;
        // A cylinder keeps x = 0 in front, and the tool centres only a lone element there.
        const isBent = design.size.diameter !== undefined || design.settings.bend !== undefined;
        const shift: Vec2 = isBent && this.#placed.length > 1 ? [this.#box().centre[0], 0] : [0, 0];
        return this.#placed.map(({ at, flags, ...element }, index) => {
            const place = difference(at, shift).map(rounded);
            const own = { ...flags, at: place.some((offset) => offset !== 0) ? place.join(',') : undefined };
            return { ...element, flags: index === 0 ? { ...own, ...this.#whole } : own };
        });
    }
}

export function arrange(workshop: Workshop, plan: Plan): Recipe {
    return new Arrangement(workshop, plan).make();
}
