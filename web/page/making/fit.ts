// Finds the size of letter at which a design has its finished size.
import type { Vec2 } from 'glyphmesh';

export interface Fit {
    size: number;
    extent: Vec2;
}

/** In millimetres. */
export const fitTolerance = 0.004;
const leastSize = 0.2;

/**
 * The size at which one side of the extent meets its target and neither exceeds it. A target may be Infinity. Undefined
 * if the margins alone take more. The extent is nearly linear in the size, so secants get there in three or four steps.
 */
export function fit(target: Vec2, extentAt: (size: number) => Vec2): Fit | undefined {
    const mostSteps = 10;
    const tryAt = (size: number): Fit => ({ size, extent: extentAt(size) });
    const excessOf = ({ extent }: Fit) => Math.max(extent[0] - target[0], extent[1] - target[1]);
    let before: Fit = { size: 0, extent: [0, 0] };
    let last = tryAt(20);
    let best: Fit | undefined;
    for (let step = 0; step < mostSteps; ++step) {
        const excess = excessOf(last);
        const drawsNothing = step === 0 && !(last.extent[0] > 0);
        if (Math.abs(excess) <= fitTolerance || drawsNothing) return last;
        if (excess < 0 && last.size > (best?.size ?? 0)) best = last;
        const sizes = [0, 1].map((axis) => {
            const slope = (last.extent[axis] - before.extent[axis]) / (last.size - before.size);
            return slope > 0 ? last.size + (target[axis] - last.extent[axis]) / slope : Infinity;
        });
        const next = Math.min(...sizes);
        const size = Math.max(leastSize, Number.isFinite(next) ? next : last.size * (excess > 0 ? 0.5 : 2));
        if (size === last.size) break;
        [before, last] = [last, tryAt(size)];
    }
    return best;
}
