// A design as the part of an address after "#". docs/page.md describes the format.
import {
    type Design,
    entriesOf,
    fileOf,
    fittingKinds,
    type Item,
    isUserFile,
    type Values,
    withFile,
} from './design.js';
import { itemFields, sizeLabels, valuesOf } from './fields.js';
import { isFontId } from './fonts.js';
import { fromVersion1 } from './link-version-1.js';
import { designOf, isPresetId, presets } from './presets.js';
import { isSettingName } from './settings.js';

type Pair = [key: string, value: string];

const version = '2';
const sizePrefix = 'finished-';
const itemPrefix = '.';

/** Far more than the page ever writes. */
const mostPairs = 2000;

/** It stands last, so that a link which has lost its end is known. */
const ending: Pair = ['end', '1'];

const prefixed = (prefix: string, values: Values) =>
    entriesOf(values).map(([name, value]): Pair => [prefix + name, value]);

function sourcePairs(item: Item): Pair[] {
    if (item.kind === 'logo') return [['svg-file', item.file.name]];
    if (item.kind !== 'text') return [['add', item.kind]];
    return [
        ['text', item.text],
        isUserFile(item.font) ? ['font-file', item.font.name] : ['font', item.font],
        ...entriesOf(item.axes).map(([tag, value]): Pair => ['axis', `${tag}=${value}`]),
    ];
}

/** The usual values are written too, so that they may change. */
function itemPairs(item: Item, isFirst: boolean): Pair[] {
    const id = fileOf(item)?.id;
    const values = prefixed(itemPrefix, isFirst ? item.values : valuesOf(item));
    return [...sourcePairs(item), ...(id ? [['file-id', id] as Pair] : []), ...values];
}

export function writeLink({ preset, unit, size, settings, items }: Design): string {
    const pairs: Pair[] = [
        ['v', version],
        ['preset', preset],
        ['unit', unit],
        ...prefixed(sizePrefix, size),
        ...entriesOf(settings),
        ...items.flatMap((item, index) => itemPairs(item, index === 0)),
        ending,
    ];
    return `#${new URLSearchParams(pairs)}`;
}

export interface OpenedLink {
    design: Design;
    /** Each way in which it may differ from the design that was shared. */
    losses: string[];
}

function itemStartedBy(design: Design, [key, value]: Pair): Item | undefined {
    if (key === 'text') return { ...presets[design.preset].items[0], text: value, axes: {} };
    if (key === 'svg-file') return { kind: 'logo', file: { name: value, id: '' }, values: {} };
    const kind = key === 'add' ? fittingKinds.find((each) => each === value) : undefined;
    return kind && { kind, values: {} };
}

/** Undefined if the pair is not for such an item. */
function itemWith(item: Item, [key, value]: Pair): Item | undefined {
    const field = itemFields[item.kind].find(({ name }) => key === itemPrefix + name);
    if (field) return { ...item, values: { ...item.values, [field.name]: value } };
    const file = fileOf(item);
    if (key === 'file-id') return file ? withFile(item, { ...file, id: value }) : item;
    if (item.kind !== 'text') return undefined;
    if (key === 'font' && isFontId(value)) return { ...item, font: value };
    if (key === 'font-file') return { ...item, font: { name: value, id: '' } };
    const [tag, amount] = value.split('=');
    return key === 'axis' && amount ? { ...item, axes: { ...item.axes, [tag]: amount } } : undefined;
}

/** Undefined if the pair is not understood. */
function designWith(design: Design, pair: Pair): Design | undefined {
    const [key, value] = pair;
    const { size, settings, items } = design;
    if (key === 'v' || key === ending[0]) return design;
    if (key === 'preset') return isPresetId(value) ? { ...design, preset: value } : undefined;
    if (key === 'unit') return value === 'mm' || value === 'in' ? { ...design, unit: value } : undefined;
    if (isSettingName(key)) return { ...design, settings: { ...settings, [key]: value } };
    const measure = Object.keys(sizeLabels).find((name) => key === sizePrefix + name);
    if (measure) return { ...design, size: { ...size, [measure]: value } };
    const started = itemStartedBy(design, pair);
    if (started) return { ...design, items: [...items, started] };
    const last = items.at(-1);
    const changed = last && itemWith(last, pair);
    return changed && { ...design, items: items.with(-1, changed) };
}

function readPairs(pairs: Iterable<Pair>): OpenedLink {
    let design: Design = { preset: 'title', unit: 'mm', size: {}, settings: {}, items: [] };
    const losses: string[] = [];
    for (const pair of pairs) {
        const next = designWith(design, pair);
        if (!next) losses.push(`The link has “${pair.join('=')}”, which this page does not know. It was left out.`);
        design = next ?? design;
    }
    return { design, losses };
}

export function readLink(hash: string): OpenedLink {
    const link = new URLSearchParams(hash.replace(/^#/, ''));
    if (link.size === 0) return { design: designOf('title'), losses: [] };
    if (link.size > mostPairs || !['1', version].includes(link.get('v') ?? '')) {
        return { design: designOf('title'), losses: ['The link is damaged, or is for a newer version of this page.'] };
    }
    if (link.get('v') === '1') return fromVersion1(readPairs(link));
    const { design, losses } = readPairs(link);
    if (link.has(ending[0])) return { design, losses };
    return { design, losses: ['The link is cut short, so part of the design may be missing. Ask for the whole link.'] };
}
