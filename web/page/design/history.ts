// The designs that Undo and Redo lead to. It is immutable, as they are.
import type { Design } from './design.js';

export interface History {
    readonly past: readonly Design[];
    readonly present: Design;
    readonly future: readonly Design[];
    /** The control that made the present design, and when. */
    readonly lastEdit?: { control: string; time: number } | undefined;
}

const mostSteps = 200;

/** Edits of one control that follow this closely, in milliseconds, are undone together. */
const sameStepWithin = 1000;

export function startedAt(design: Design): History {
    return { past: [], present: design, future: [] };
}

export function advanced(history: History, design: Design, control?: string): History {
    const { past, present, lastEdit } = history;
    const time = performance.now();
    const goesOn = lastEdit !== undefined && lastEdit.control === control && time - lastEdit.time < sameStepWithin;
    return {
        past: goesOn ? past : [...past, present].slice(-mostSteps),
        present: design,
        future: [],
        lastEdit: control === undefined ? undefined : { control, time },
    };
}

export function undone(history: History): History {
    const { past, present, future } = history;
    const previous = past.at(-1);
    return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redone(history: History): History {
    const { past, present, future } = history;
    const [next, ...later] = future;
    return next ? { past: [...past, present], present: next, future: later } : history;
}
