// The changes that the controls make. Each gives a new design.
import {
    type Content,
    type Design,
    type Fitting,
    fileOf,
    fittedDepth,
    type Item,
    isBlank,
    isContent,
    isUserFile,
    selected,
    sizeSettings,
    type Text,
    type UserFile,
    type Values,
    withFile,
} from './design.js';
import { lengthIn } from './numbers.js';
import { designOf, type PresetId, presets } from './presets.js';
import { hasFrame, isOfPlate } from './settings.js';

/** The same measure can come from the finished size or from a setting, and the later choice holds. */
const settingsOfSize: Record<string, string[]> = { width: sizeSettings, height: sizeSettings, diameter: ['bend'] };

export function withSize(design: Design, name: string, value: string | undefined): Design {
    const gaveWay = (setting: string) =>
        settingsOfSize[name].includes(setting) ||
        (name !== 'diameter' && setting === 'depth' && design.settings.depth === fittedDepth);
    const settings = value === undefined ? design.settings : selected(design.settings, (each) => !gaveWay(each));
    return { ...design, settings, size: { ...design.size, [name]: value } };
}

export function withSettings(design: Design, changes: Values): Design {
    const isSet = (setting: string) => changes[setting] !== undefined;
    const size = selected(design.size, (name) => !settingsOfSize[name].some(isSet));
    const losesPlate = 'plate' in changes && !isSet('plate');
    const settings = selected({ ...design.settings, ...changes }, (name) => !(losesPlate && isOfPlate(name)));
    return { ...design, size, settings };
}

export function withItem(design: Design, index: number, item: Item): Design {
    return { ...design, items: design.items.with(index, item) };
}

export function withItemValue(design: Design, index: number, name: string, value: string | undefined): Design {
    const item = design.items[index];
    return withItem(design, index, { ...item, values: { ...item.values, [name]: value } });
}

export function withoutItem(design: Design, index: number): Design {
    return { ...design, items: design.items.toSpliced(index, 1) };
}

function withAdded(design: Design, item: Item): Design {
    return { ...design, items: [...design.items, item] };
}

/** In the font of the first text. */
export function withNewText(design: Design): Design {
    const { font, axes } = design.items.find((item) => item.kind === 'text') ?? presets[design.preset].items[0];
    return withAdded(design, { kind: 'text', text: '', font, axes, values: {} });
}

export function withLogo(design: Design, file: UserFile): Design {
    return withAdded(design, { kind: 'logo', file, values: {} });
}

export function withFitting(design: Design, kind: Fitting['kind']): Design {
    if (kind === 'hole') {
        const taken = design.items.filter((item) => item.kind === 'hole').map(({ values }) => values.side);
        if (design.settings['plate-hole'] !== undefined) taken.push('left');
        const side = ['left', 'right', 'above', 'below'].find((each) => !taken.includes(each)) ?? 'middle';
        return withAdded(design, { kind, values: { side } });
    }
    // An outline in the letters' own colour could not be told from them.
    const isOutline = kind === 'border' && !hasFrame(design.settings);
    return withAdded(design, { kind, values: isOutline ? { colour: '#8f1d2c' } : {} });
}

export function outlineOf({ items }: Design): Item | undefined {
    return items.find(({ kind }) => kind === 'border');
}

/** Adds the border, sets its width, or removes it. */
export function withOutline(design: Design, width: string | undefined): Design {
    const bordered = outlineOf(design) ? design : withFitting(design, 'border');
    const index = bordered.items.findIndex(({ kind }) => kind === 'border');
    if (width === undefined || lengthIn(width) === 0) return withoutItem(bordered, index);
    return withItemValue(bordered, index, 'width', width);
}

export function withFont(design: Design, index: number, font: Text['font']): Design {
    const item = design.items[index];
    if (item?.kind !== 'text') return design;
    // The axes and the named style belong to the font before.
    const isMain = index === design.items.findIndex(isContent);
    return withItem(isMain ? withSettings(design, { instance: undefined }) : design, index, {
        ...item,
        font,
        axes: {},
    });
}

/** Each file is passed through `replace`, and all else stays. */
export function withFiles(design: Design, replace: (file: UserFile) => UserFile): Design {
    const items = design.items.map((item) => {
        const file = fileOf(item);
        return file ? withFile(item, replace(file)) : item;
    });
    return { ...design, items };
}

/** The preset as it first is, but for the user's own words, logos and font files. */
export function withPreset(design: Design, preset: PresetId): Design {
    const samples = presets[design.preset].items.flatMap((item) => (item.kind === 'text' ? item.text : []));
    const isOwn = (item: Content) => item.kind === 'logo' || !(isBlank(item) || samples.includes(item.text));
    const [main, ...others] = design.items.filter(isContent);
    const ownOthers = others.filter(isOwn);
    const fresh = designOf(preset);
    const [sample, ...rest] = presets[preset].items;
    const fittings = ownOthers.some(({ kind }) => kind === 'text') ? rest.filter((item) => !isContent(item)) : rest;
    const first: Item =
        main?.kind === 'text'
            ? {
                  ...sample,
                  ...(isOwn(main) ? { text: main.text } : {}),
                  ...(isUserFile(main.font) ? { font: main.font, axes: main.axes } : {}),
              }
            : (main ?? sample);
    return { ...fresh, unit: design.unit, items: [first, ...ownOthers, ...fittings] };
}
