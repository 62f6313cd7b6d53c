// Breaks a text's lines to suit its room, and spaces them by their ink.
import type { Metrics } from 'glyphmesh';
import { selected, type Values } from '../design/design.js';
import { lengthIn, numberIn } from '../design/numbers.js';
import { isOfTypesetting } from '../design/settings.js';
import type { RecipeElement, TextSource } from './recipe.js';
import type { Workshop } from './workshop.js';

type TextElement = RecipeElement & { source: TextSource };

function withLinesOf(text: string, { glyphs }: Metrics): string {
    const starts = glyphs.filter((glyph, at) => at > 0 && glyph.line !== glyphs[at - 1].line).map(({ begin }) => begin);
    const lines = [0, ...starts].map((start, at) => text.slice(start, starts[at]));
    return lines
        .map((line, at) => (at === starts.length || line.endsWith('\n') ? line : `${line.trimEnd()}\n`))
        .join('');
}

/** With more line ends, if that makes its letters much larger in a box that is `aspect` times as wide as it is high. */
export function wrapped(workshop: Workshop, element: TextElement, aspect: number): string {
    const leastGain = 1.3;
    const scaleOf = ({ glyphs, low, high }: Metrics) => {
        const left = glyphs.reduce((least, { x }) => Math.min(least, x), Infinity);
        const right = glyphs.reduce((most, { x, advance }) => Math.max(most, x + advance), -Infinity);
        return Math.min(aspect / (right - left), 1 / (high[1] - low[1]));
    };
    const asTyped = workshop.measure(element);
    let best = { scale: leastGain * scaleOf(asTyped), text: element.source.text };
    for (let width = 0.9 * (asTyped.high[0] - asTyped.low[0]); width > asTyped.emSize; width *= 0.9) {
        const flags = { ...element.flags, width: width.toFixed(3), align: 'left' };
        const metrics = workshop.measure({ ...element, flags });
        const breaksAWord = metrics.warnings.some(({ setting }) => setting === 'width');
        if (breaksAWord) break;
        const scale = scaleOf(metrics);
        if (scale > best.scale) best = { scale, text: withLinesOf(element.source.text, metrics) };
    }
    return best.text;
}

/** In EM: how far apart baselines are by the font, and how far they must be for the ink of two lines not to meet. */
function pitchesOf(
    workshop: Workshop,
    { source, flags, item }: TextElement,
): { own: number; needed: number } | undefined {
    const layout = selected(flags, isOfTypesetting);
    const bare = { source, flags: { ...layout, size: flags.size, depth: '0' }, item };
    const { glyphs, emSize } = workshop.measure(bare);
    const lineAt = new Map(glyphs.map(({ begin, line }) => [begin, line]));
    const lines: ({ low: number; high: number } | undefined)[] = [];
    for (const { begin, low, high } of workshop.build([bare]).solids) {
        const line = lineAt.get(begin) ?? 0;
        const known = lines[line] ?? { low: Infinity, high: -Infinity };
        lines[line] = { low: Math.min(known.low, low[1]), high: Math.max(known.high, high[1]) };
    }
    const overlaps = lines.flatMap((below, line) =>
        below && lines[line - 1] ? below.high - (lines[line - 1]?.low ?? 0) : [],
    );
    if (overlaps.length === 0) return undefined;
    const heightOf = (text: string) => -workshop.measure({ ...bare, source: { ...source, text }, flags: {} }).low[1];
    const own = heightOf('x\nx') - heightOf('x');
    return { own, needed: own + Math.max(...overlaps) / emSize };
}

/** How much its growth, its least width and its sloping edges add to each side of a letter. */
function spreadOf(flags: Values): number {
    const length = (name: string) => Math.max(lengthIn(flags[name]) ?? 0, 0);
    const taper = length('depth') * Math.tan(((numberIn(flags.draft) ?? 0) * Math.PI) / 180);
    const bevel = flags['bevel-outward'] === undefined ? 0 : length('bevel');
    return length('grow') + length('stroke') / 2 + length('min-width') / 4 + taper + bevel;
}

/** For a size of letter, the line spacing that sets the lines close and keeps them apart. Undefined for one line. */
export function lineSpacingOf(workshop: Workshop, text: TextElement): ((size: number) => number) | undefined {
    const [gapInEm, leastPitchInEm] = [0.1, 0.95];
    const pitches = pitchesOf(workshop, text);
    const spread = spreadOf(text.flags);
    return (
        pitches && ((size) => Math.max(pitches.needed + gapInEm + (2 * spread) / size, leastPitchInEm) / pitches.own)
    );
}
