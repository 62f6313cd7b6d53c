// The command line that makes a recipe's file, for a POSIX shell in the repository's root.
import type { Format } from 'glyphmesh';
import { type Design, entriesOf, isBlank } from '../design/design.js';
import type { Asset } from '../design/fonts.js';
import type { Recipe, RecipeElement, RecipeSource } from './recipe.js';

function quoted(word: string): string {
    return /^[\w.,/+-][\w.,/+=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Letters and digits from the first text, or else from a logo's name. */
export function fileNameOf({ items }: Design, format: Format): string {
    const [text] = items.flatMap((item) => (item.kind === 'text' && !isBlank(item) ? item.text : []));
    // An SVG download must not take the name of the drawing that it came from.
    const [logo] = items.flatMap((item) => (item.kind === 'logo' ? item.file.name.replace(/\.svg$/i, '') : []));
    const words = (text ?? logo ?? '').toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,11}/gu) ?? ['text'];
    return `${[...words.slice(0, 4), ...(logo === undefined ? [] : ['mesh'])].join('-')}.${format}`;
}

function flag(name: string, value: string): string[] {
    if (value === '') return [`--${name}`];
    // As a word of its own, such a value could be taken for a flag.
    return /^-[^\d.]/.test(value) ? [`--${name}=${value}`] : [`--${name}`, value];
}

function pathOf(asset: Asset): string {
    return 'path' in asset ? (asset.checkoutPath ?? asset.path) : `./${asset.name}`;
}

/** Whether the tool would take it for a flag, or for standard input. */
const looksLikeFlag = (text: string) => /^(-[oh]?$|--([a-z]|$))/.test(text);

function sourceWords(source: RecipeSource): string[] {
    if ('svg' in source) return flag('svg', pathOf(source.svg));
    if ('rectangle' in source) return flag('rectangle', source.rectangle.join(','));
    if ('circle' in source) return flag('circle', String(source.circle));
    return [
        // Only a last text can follow "--". For the others, a word joiner draws nothing and takes no room.
        looksLikeFlag(source.text) ? `\u2060${source.text}` : source.text,
        ...source.fonts.flatMap((font, index) => flag(index === 0 ? 'font' : 'fallback', pathOf(font))),
        ...entriesOf(source.axes).flatMap(([tag, value]) => flag('axis', `${tag}=${value}`)),
    ];
}

function elementWords({ source, flags }: RecipeElement, index: number): string[] {
    const settings = entriesOf(flags).flatMap(([name, value]) => flag(name, value));
    return [index === 0 ? 'glyphmesh' : '--and', ...sourceWords(source), ...settings];
}

export function commandFor(recipe: Recipe, fileName: string): string {
    const words = [...recipe.flatMap(elementWords), '-o', fileName];
    const [{ source }] = recipe;
    const goesLast = recipe.length === 1 && 'text' in source && looksLikeFlag(source.text);
    return (goesLast ? [...words.toSpliced(1, 1), '--', source.text] : words).map(quoted).join(' ');
}
