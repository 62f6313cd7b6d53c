// The module counts bytes of UTF-8, without tags. This finds the same places in the caller's string.
import type { ModelElement, TextSpan } from './types.js';

type ByteSpan = Pick<TextSpan, 'byteBegin' | 'byteEnd'>;

/** Adds `begin` and `end` to a span of that element's text. */
export type Spanning = <Span extends ByteSpan>(span: Span, element: number) => Span & TextSpan;

/** By byte: where in the string a character begins that starts there, and where one ends that stops there. */
interface Places {
    begins: number[];
    ends: number[];
}

function sizeInUtf8(character: number): number {
    return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
}

function placesIn({ source, markup }: ModelElement): Places {
    const text = typeof source === 'string' ? source : '';
    const places: Places = { begins: [], ends: [] };
    for (let at = 0, byte = 0; at < text.length; ) {
        const isBracket = markup && text[at] === '[';
        if (isBracket && text[at + 1] !== '[') {
            at = text.indexOf(']', at) + 1 || text.length;
            continue;
        }
        const character = text.codePointAt(at) ?? 0;
        places.begins[byte] = at;
        at += isBracket || character > 0xffff ? 2 : 1;
        byte += sizeInUtf8(character);
        places.ends[byte] = at;
    }
    return places;
}

export function spanningOf(elements: readonly ModelElement[]): Spanning {
    const known: Places[] = [];
    return (span, element) => {
        known[element] ??= placesIn(elements[element]);
        const { begins, ends } = known[element];
        const begin = begins[span.byteBegin] ?? ends[span.byteBegin] ?? 0;
        return Object.assign(span, {
            begin,
            end: span.byteEnd > span.byteBegin ? (ends[span.byteEnd] ?? begin) : begin,
        });
    };
}
