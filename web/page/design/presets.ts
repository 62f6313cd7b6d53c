// What the page is for. Lengths are in millimetres.
import type { Format, Settings } from 'glyphmesh';
import type { Design, Fitting, Item, Text, Values } from './design.js';
import type { FontId } from './fonts.js';
import type { SettingName } from './settings.js';

export type Pose = 'standing' | 'lying' | 'on-mug';

export type Range = [least: number, most: number, step: number];

/** A setting that a preset shows at once. "outline" stands for the width of the border. */
export interface Control {
    name: SettingName | 'outline';
    /** In place of the setting's usual one. */
    label?: string;
    range?: Range;
}

export interface Preset {
    label: string;
    /** The `d` of a stroked path, 24 units square. */
    icon: string;
    hint: string;
    /** The measures of the finished size that it asks for, each with its label and its first value. */
    size: Partial<Record<'width' | 'height' | 'diameter', [label: string, value: number]>>;
    items: [Text, ...Item[]];
    settings: Settings & { colour: string };
    controls: Control[];
    /** The download that comes first. */
    format: Format;
    pose: Pose;
}

function asValues(object: object): Values {
    return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, value === true ? '' : `${value}`]));
}

function text(
    words: string,
    font: FontId,
    { axes = {}, ...values }: { axes?: object; [name: string]: unknown } = {},
): Text {
    return { kind: 'text', text: words, font, axes: asValues(axes), values: asValues(values) };
}

function fitting(kind: Fitting['kind'], values: object): Fitting {
    return { kind, values: asValues(values) };
}

const relief: Control = { name: 'depth', label: 'Relief', range: [0.4, 5, 0.1] };
const grow: Control = { name: 'grow', range: [-0.3, 1.5, 0.05] };
const spacing: Control = { name: 'letter-spacing', label: 'Spacing', range: [-2, 8, 0.1] };
const margin: Control = { name: 'plate-margin', range: [1, 20, 0.5] };
const thickness: Control = { name: 'plate-thickness', label: 'Thickness', range: [0.6, 12, 0.2] };
const colours: Control[] = [{ name: 'colour' }, { name: 'plate-colour' }];

const presetsById = {
    title: {
        label: 'Title',
        icon: 'M5 8V5h14v3M12 5v14M9 19h6',
        hint: 'Bevelled letters for a game, a film or a web scene.',
        size: { width: ['Width', 60] },
        items: [text('Hello,\nworld!', 'lobster')],
        settings: { depth: 4, bevel: 0.6, 'bevel-segments': 4, quality: 48, align: 'centre', colour: '#ffc94d' },
        controls: [
            { name: 'depth', range: [0.5, 20, 0.1] },
            { name: 'bevel', range: [0, 2, 0.05] },
            { name: 'outline', label: 'Outline', range: [0, 5, 0.1] },
            grow,
            spacing,
            { name: 'colour' },
        ],
        format: 'glb',
        pose: 'standing',
    },
    keychain: {
        label: 'Keychain',
        icon: 'M9 7h9a3 3 0 0 1 3 3v4a3 3 0 0 1-3 3H9A5 5 0 0 1 9 7ZM10.5 12a1.5 1.5 0 1 0-3 0 1.5 1.5 0 0 0 3 0M14 12h3',
        hint: 'One piece, with a hole for a ring. The 3MF prints in two colours.',
        size: { width: ['Length', 70] },
        items: [text('Rosalind', 'lobster')],
        settings: {
            depth: 1.6,
            bevel: 0.2,
            align: 'centre',
            'plate-shape': 'contour',
            'plate-margin': 2.5,
            'plate-thickness': 2.4,
            'plate-hole': 4.5,
            colour: '#fff6e8',
            'plate-colour': '#e83e6b',
        },
        controls: [relief, margin, { name: 'plate-hole', label: 'Hole', range: [0, 10, 0.5] }, ...colours],
        format: '3mf',
        pose: 'lying',
    },
    stamp: {
        label: 'Stamp',
        icon: 'M5 20h14M5 17v-3h5l-.8-5.5a3.2 3.2 0 1 1 5.6 0L14 14h5v3Z',
        hint: 'Mirrored, so that it prints true, and tapered for strength.',
        size: { width: ['Width', 55], height: ['Height', 45] },
        items: [text('Ex\nLibris', 'pagella')],
        settings: {
            depth: 2,
            grow: 0.2,
            draft: 15,
            mirror: true,
            align: 'centre',
            'plate-margin': 4,
            'plate-thickness': 6,
            'plate-radius': 3,
            colour: '#c5322a',
            'plate-colour': '#dcb583',
        },
        controls: [relief, { name: 'draft', range: [0, 40, 1] }, grow, margin, { name: 'mirror' }],
        format: 'stl',
        pose: 'lying',
    },
    stencil: {
        label: 'Stencil',
        icon: 'M3 5h18v14H3ZM10.5 8.3a4 4 0 0 0 0 7.4M13.5 8.3a4 4 0 0 1 0 7.4',
        hint: 'Bridges hold every island. The SVG and the DXF suit a laser cutter.',
        size: { width: ['Width', 140], height: ['Height', 80] },
        items: [text('CARGO\nBAY 48', 'inter', { axes: { wght: 800 } })],
        settings: {
            stencil: true,
            align: 'centre',
            'letter-spacing': 1,
            'bridge-width': 1.8,
            'plate-margin': 10,
            'plate-thickness': 1.2,
            'plate-radius': 4,
            colour: '#e1e8f2',
        },
        controls: [{ name: 'bridge-width', range: [0.5, 5, 0.1] }, spacing, margin, thickness],
        format: 'svg',
        pose: 'lying',
    },
    sign: {
        label: 'Carved sign',
        icon: 'M3 9h18v11H3ZM7 9l5-6 5 6M9 12l3 5 3-5',
        hint: 'Cut with a V, as by a chisel: wider strokes go deeper.',
        size: { width: ['Width', 220], height: ['Height', 140] },
        items: [text('The Old\nBakery', 'pagella')],
        settings: {
            depth: 4,
            grow: 0.6,
            engrave: true,
            bevel: 4,
            'bevel-segments': 1,
            'bevel-corners': 'round',
            quality: 64,
            align: 'centre',
            'plate-margin': 18,
            'plate-thickness': 8,
            'plate-radius': 10,
            'plate-bevel': 2.5,
            colour: '#ffc94d',
            'plate-colour': '#17402f',
        },
        controls: [grow, margin, { name: 'plate-radius', label: 'Corners', range: [0, 40, 1] }, ...colours],
        format: 'glb',
        pose: 'standing',
    },
    door: {
        label: 'Door sign',
        icon: 'M2 7h20v10H2ZM5.5 12h.01M18.5 12h.01M9 12h6',
        hint: 'With a raised border, and a screw hole at each end.',
        size: { width: ['Width', 160], height: ['Height', 55] },
        items: [
            text('Studio', 'pagella'),
            fitting('hole', { diameter: 4, side: 'left' }),
            fitting('hole', { diameter: 4, side: 'right' }),
            fitting('border', { width: 2, inset: 3 }),
        ],
        settings: {
            depth: 1.2,
            grow: 0.3,
            align: 'centre',
            'plate-margin': 6,
            'plate-thickness': 3,
            'plate-radius': 7,
            colour: '#ffc94d',
            'plate-colour': '#1d3557',
        },
        controls: [relief, margin, thickness, ...colours],
        format: '3mf',
        pose: 'standing',
    },
    coin: {
        label: 'Coin',
        icon: 'M21 12a9 9 0 1 0-18 0 9 9 0 0 0 18 0M10.5 10l2-1.5v7',
        hint: 'A coin or a medal, with a rim and words that follow it.',
        size: { width: ['Diameter', 40] },
        items: [
            text('50', 'inter', { axes: { wght: 800 } }),
            text('HAPPY BIRTHDAY', 'inter', { axes: { wght: 700 }, side: 'round-the-top', scale: 30 }),
            text('★ ★ ★', 'inter', { axes: { wght: 700 }, side: 'round-the-bottom', scale: 30 }),
            fitting('border', { width: 1.2, inset: 0.4 }),
        ],
        settings: {
            depth: 0.8,
            align: 'centre',
            'min-width': 0.5,
            'plate-shape': 'circle',
            'plate-margin': 1.5,
            'plate-thickness': 2.2,
            colour: '#ffd76a',
            'plate-colour': '#b9851f',
        },
        controls: [relief, margin, thickness, ...colours],
        format: 'stl',
        pose: 'lying',
    },
    topper: {
        label: 'Cake topper',
        icon: 'M4 21v-6h16v6ZM12 15V9M6 8c2-6 4 1 6-3s4 2 6-1',
        hint: 'One piece on a stick. Thin strokes are thickened, and struts tie the letters together.',
        size: { width: ['Width', 130] },
        items: [text('Happy\nBirthday', 'dancing-script'), fitting('stick', { length: 70, width: 4 })],
        settings: { depth: 3, 'min-width': 2, join: 2, align: 'centre', colour: '#ffc94d' },
        controls: [
            { name: 'depth', label: 'Thickness', range: [1, 8, 0.2] },
            { name: 'min-width', range: [0.5, 5, 0.1] },
            { name: 'join', range: [0.5, 5, 0.1] },
            { name: 'colour' },
        ],
        format: 'stl',
        pose: 'standing',
    },
    mug: {
        label: 'Mug',
        icon: 'M4 6h12v11a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3ZM16 9h2a3 3 0 0 1 0 7h-2',
        hint: 'A label in one piece, curved to fit. The faint mug is not in the file.',
        size: { width: ['Width round it', 80], height: ['Height, at most', 60], diameter: ['Mug’s diameter', 82] },
        items: [text('But first,\ncoffee', 'lobster')],
        settings: {
            depth: 1.2,
            quality: 64,
            align: 'centre',
            'plate-shape': 'contour',
            'plate-margin': 3,
            'plate-thickness': 1.2,
            colour: '#fff3dc',
            'plate-colour': '#146b7a',
        },
        controls: [relief, margin, thickness, ...colours],
        format: '3mf',
        pose: 'on-mug',
    },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof presetsById;

/** Links name these ids, so none may be renamed or removed. Their values may change, since a link holds every one. */
export const presets: Record<PresetId, Preset> = presetsById;

export function isPresetId(id: string): id is PresetId {
    return Object.hasOwn(presets, id);
}

export function designOf(preset: PresetId): Design {
    const { size, items, settings } = presets[preset];
    const measures = Object.entries(size).map(([name, [, value]]) => [name, String(value)]);
    return { preset, unit: 'mm', size: Object.fromEntries(measures), settings: asValues(settings), items };
}

/** No surface is left without a colour, since the view and each format would choose their own. */
export function coloursOf({ preset, settings }: Design): { letters: string; plate: string } {
    const usual = presets[preset].settings;
    const letters = settings.colour ?? usual.colour;
    const plate = settings.stencil === undefined ? String(usual['plate-colour'] ?? '#17402f') : letters;
    return { letters, plate: settings['plate-colour'] ?? plate };
}
