// Describes each value of a design that the user can set: what it is called, and what it takes.
import { type Design, type Item, isContent, type Values } from './design.js';
import { lengthIn, numberIn } from './numbers.js';
import { coloursOf, presets, type Range } from './presets.js';
import { hasFrame, isSettingName, type SettingName, settingLabels, settings } from './settings.js';

export interface Field {
    name: string;
    label: string;
    form: 'length' | 'number' | 'colour' | 'switch' | 'choice' | 'words';
    choices?: string[];
    /** What holds while it is unset, if that is one value. */
    usual?: string | undefined;
    /** Of its slider. Its box takes any number. */
    range?: Range | undefined;
    /** The page refuses what lies outside. The mesher checks a setting's limits. */
    limits?: [least: number, most: number];
}

/** In millimetres. */
const longest = 5000;

const length = (name: string, label: string, usual: string, least = 0.1): Field => ({
    name,
    label,
    form: 'length',
    usual,
    limits: [least, longest],
});

const sides = ['left', 'right', 'above', 'below', 'middle'];
export const arcSides = ['round-the-top', 'round-the-bottom'];

const side = (usual: string, choices = sides): Field => ({
    name: 'side',
    label: 'Place',
    form: 'choice',
    choices,
    usual,
});
const scale = (usual: string): Field => ({
    name: 'scale',
    label: 'Size, in %',
    form: 'number',
    usual,
    limits: [1, 2000],
});
const colour: Field = { name: 'colour', label: 'Colour', form: 'colour' };
const moveRight = length('x', 'Move right', '0', -longest);
const moveUp = length('y', 'Move up', '0', -longest);

export const itemFields: Record<Item['kind'], Field[]> = {
    text: [side('below', [...sides, ...arcSides]), scale('50'), moveRight, moveUp, colour],
    logo: [side('left'), scale('100'), moveRight, moveUp, colour],
    hole: [length('diameter', 'Diameter', '4'), side('left'), moveRight, moveUp],
    border: [length('width', 'Width', '1.5'), length('inset', 'From the edge', '1'), colour],
    stick: [length('length', 'Length', '70'), length('width', 'Width', '4'), moveRight],
};

/** With the usual ones in place of those that are unset. */
export function valuesOf({ kind, values }: Item): Values {
    return Object.fromEntries(itemFields[kind].map(({ name, usual }) => [name, values[name] ?? usual]));
}

export function isOnArc(item: Item): boolean {
    return arcSides.includes(valuesOf(item).side ?? '');
}

/** Those that count for this item in this design. The main text or logo has no place, and an outline no inset. */
export function fieldsOfItem({ items, settings }: Design, index: number): Field[] {
    const { kind, values } = items[index];
    if (index !== items.findIndex(isContent)) {
        return itemFields[kind].filter(({ name }) => name !== 'inset' || hasFrame(settings));
    }
    return kind === 'logo' || values.colour !== undefined ? [colour] : [];
}

export function nameOfItem({ items }: Design, index: number): string {
    const { kind } = items[index];
    const place = items.slice(0, index).filter((item) => item.kind === kind).length + 1;
    return kind[0].toUpperCase() + kind.slice(1) + (place > 1 ? ` ${place}` : '');
}

export const sizeLabels = { width: 'Width', height: 'Height', diameter: 'Mug’s diameter' };

/** Those that the preset asks for, and any other that a link has set. */
export function fieldsOfSize({ preset, size }: Design): Field[] {
    const asked: Record<string, [string, number] | undefined> = presets[preset].size;
    return Object.entries(sizeLabels)
        .filter(([name]) => asked[name] || size[name] !== undefined)
        .map(([name, label]) => ({ name, label: asked[name]?.[0] ?? label, form: 'length', limits: [1, longest] }));
}

const formsOfSettings: Record<string, Field['form'] | undefined> = {
    '': 'switch',
    LENGTH: 'length',
    RADIUS: 'length',
    N: 'number',
    FACTOR: 'number',
    DEGREES: 'number',
    COLOUR: 'colour',
};

/** As the preset's own controls call it, if it is among them. */
function labelOfSetting({ preset }: Design, name: SettingName): string {
    return presets[preset].controls.find((control) => control.name === name)?.label ?? settingLabels[name];
}

export function fieldOfSetting(design: Design, name: SettingName): Field {
    const { form = '', help = '' } = settings.get(name) ?? {};
    const field = { name, label: labelOfSetting(design, name) };
    if (form.includes('|')) return { ...field, form: 'choice', choices: form.split('|') };
    const { letters, plate } = coloursOf(design);
    const usualColour = name === 'plate-colour' ? plate : letters;
    const usual = form === 'COLOUR' ? usualColour : /\(([\d.]+)\)$/.exec(help)?.[1];
    return { ...field, form: formsOfSettings[form] ?? 'words', usual };
}

/** Puts the controls' labels in place of the options that a message of the mesher names. Quoted text stays. */
export function inWordsOfPage(design: Design, message: string): string {
    return message.replace(/".+?"|`([a-z-]+)`/g, (whole, name?: string) => {
        if (name === undefined) return whole;
        if (name === 'plate-size') return 'the finished size';
        return isSettingName(name) ? `“${labelOfSetting(design, name)}”` : name;
    });
}

/** Of a length or a number. Undefined if it is unset or malformed. */
export function amountIn({ form }: Field, value: string | undefined): number | undefined {
    return form === 'length' ? lengthIn(value) : numberIn(value);
}

/** The id of a field's control, by which a note points to it. `owner` is "size", "setting" or an item's index. */
export function controlId(owner: string | number, name: string): string {
    return `${typeof owner === 'number' ? `item-${owner}` : owner}-${name}`;
}
