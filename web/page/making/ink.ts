// The places that a flat element covers, as far as arranging it needs them.
import type { Vec2 } from 'glyphmesh';

/** Points on its outline. */
export type Ink = readonly Vec2[];

export interface Box {
    low: Vec2;
    high: Vec2;
    centre: Vec2;
    size: Vec2;
}

export function boxOf(ink: Ink): Box {
    const [first = [0, 0]] = ink;
    const low = ink.reduce<Vec2>(([x, y], point) => [Math.min(x, point[0]), Math.min(y, point[1])], first);
    const high = ink.reduce<Vec2>(([x, y], point) => [Math.max(x, point[0]), Math.max(y, point[1])], first);
    const size: Vec2 = [high[0] - low[0], high[1] - low[1]];
    return { low, high, size, centre: [low[0] + size[0] / 2, low[1] + size[1] / 2] };
}

export const sum = (a: Vec2, b: Vec2): Vec2 => [a[0] + b[0], a[1] + b[1]];
export const difference = (a: Vec2, b: Vec2): Vec2 => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Vec2, b: Vec2) => Math.hypot(...difference(a, b));

export function circleOf(diameter: number): Ink {
    const steps = 32;
    const angles = Array.from({ length: steps }, (_, step) => (2 * Math.PI * step) / steps);
    return angles.map((angle) => [(diameter / 2) * Math.cos(angle), (diameter / 2) * Math.sin(angle)]);
}

export function reachFrom(centre: Vec2, ink: Ink): number {
    return ink.reduce((most, point) => Math.max(most, distance(centre, point)), 0);
}

/** A point of each, near to the other. Neither ink may be empty. */
export function bridgeBetween(one: Ink, other: Ink): [Vec2, Vec2] {
    const mostPoints = 400;
    const sample = (ink: Ink) => ink.filter((_, at) => at % Math.ceil(ink.length / mostPoints) === 0);
    const nearest = (ink: Ink, to: Vec2) => ink.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));
    const ends = sample(other);
    const pairs = sample(one).map((point): [Vec2, Vec2] => [point, nearest(ends, point)]);
    return pairs.reduce((a, b) => (distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a));
}
