// What the page tells the user about a design.
import type { Values } from './design.js';

/** A button beside a note. It changes settings, or does something that only the page can. */
export type Mend = { label: string } & ({ settings: Values } | { action: 'open-file' | 'allow-long-text' });

export interface Note {
    /** An error stops the downloads. A hint is about nothing wrong. */
    level: 'error' | 'warning' | 'hint';
    message: string;
    /** The id of the control at fault. */
    control?: string | undefined;
    mend?: Mend | undefined;
}

/** As in “a”, “b”, “c” and 4 more. */
export function listed(words: string[]): string {
    const mostNamed = 6;
    const named = words.slice(0, mostNamed).map((word) => `“${word}”`);
    const rest = words.length > mostNamed ? [`${words.length - mostNamed} more`] : [];
    return new Intl.ListFormat('en-GB').format([...named, ...rest]);
}
