// The tool's settings that the page offers, and what it calls them.
import type { SettingInfo, Settings } from 'glyphmesh';
import { settingList } from '../settings.generated.js';
import { entriesOf, type Values } from './design.js';

/** The list of items and the finished size set these. */
type SetOtherwise = 'plate-size' | 'axis' | 'turn' | 'at' | 'lift' | 'cut';

export type SettingName = Exclude<keyof Settings, SetOtherwise>;

export const settingLabels: Record<SettingName, string> = {
    'glyph-nodes': 'An object for each letter',
    'part-materials': 'A material for each side',
    slicer: 'Slicer',
    instance: 'Named style',
    'stand-in': 'Stand-in character',
    size: 'Letter size',
    'size-basis': 'Letter size measures',
    depth: 'Depth',
    'fit-width': 'Width of the letters',
    'fit-height': 'Height of the letters',
    grow: 'Embolden',
    stroke: 'Hollow letters',
    corners: 'Corners of bolder letters',
    'min-width': 'Thinnest stroke',
    join: 'Struts',
    mirror: 'Mirror',
    mask: 'Crop',
    merge: 'Unite letters',
    'no-merge': 'Keep letters apart',
    bevel: 'Bevel',
    'bevel-thickness': 'Bevel height',
    'bevel-segments': 'Bevel steps',
    'bevel-profile': 'Bevel shape',
    'bevel-points': 'Bevel profile points',
    'bevel-sides': 'Bevelled sides',
    'bevel-corners': 'Bevel corners',
    'bevel-outward': 'Bevel outward',
    draft: 'Taper',
    plate: 'Plate',
    engrave: 'Engrave',
    inlay: 'Inlay',
    stencil: 'Stencil',
    'bridge-width': 'Bridges',
    'plate-shape': 'Plate shape',
    'plate-hole': 'Key ring hole',
    'plate-thickness': 'Plate thickness',
    'plate-margin': 'Margin',
    'plate-radius': 'Plate corners',
    'plate-bevel': 'Plate bevel',
    bend: 'Bend round a cylinder',
    arc: 'Set on an arc',
    path: 'Set on a path',
    'arc-letters': 'Letters on a curve',
    'longest-edge': 'Longest edge',
    colour: 'Letter colour',
    'bevel-colour': 'Bevel colour',
    'plate-colour': 'Plate colour',
    'colour-glyphs': 'Emoji and logos',
    relief: 'Steps between colours',
    palette: 'Emoji palette',
    markup: 'Style tags',
    vertical: 'Vertical text',
    upright: 'Vertical, with upright letters',
    align: 'Alignment',
    anchor: 'Origin',
    'anchor-box': 'Origin measured on',
    'letter-spacing': 'Letter spacing',
    'line-spacing': 'Line spacing',
    'tab-width': 'Tab width',
    slant: 'Slant',
    stretch: 'Stretch',
    'no-kerning': 'No kerning',
    features: 'Font features',
    language: 'Language',
    direction: 'Writing direction',
    width: 'Text box width',
    height: 'Text box height',
    'no-wrap': 'No wrapping',
    overflow: 'Text that does not fit',
    quality: 'Smoothness of curves',
    'crease-angle': 'Smooth shading angle',
    'no-front': 'No front',
    'no-back': 'No back',
    'no-walls': 'No walls',
    clockwise: 'Clockwise triangles',
    'cap-uvs': 'Texture mapping',
    'work-allowance': 'Work allowed',
};

export function isSettingName(name: string): name is SettingName {
    return Object.hasOwn(settingLabels, name);
}

/** By name, in the tool's order. A group has no remark in brackets. */
export const settings = new Map<string, SettingInfo>(
    settingList
        .filter(({ name }) => isSettingName(name))
        .map((setting) => [setting.name, { ...setting, group: setting.group.replace(/ \(.*/, '') }]),
);

export function groupOf(name: string): string | undefined {
    return settings.get(name)?.group;
}

/** Whether it chooses or places a text's glyphs. */
export function isOfTypesetting(name: string): boolean {
    return ['Layout', 'Font'].includes(groupOf(name) ?? '');
}

export function isOfWhole(name: string): boolean {
    return settingList.some((setting) => setting.name === name && setting.isOfWhole);
}

/** Each of these turns the plate on. */
export function isOfPlate(name: string): boolean {
    return groupOf(name) === 'Plate' || name === 'plate-colour';
}

/** Undefined if there is no plate. */
export function plateShapeOf(values: Values): string | undefined {
    return entriesOf(values).some(([name]) => isOfPlate(name)) ? (values['plate-shape'] ?? 'rectangle') : undefined;
}

/** Whether a border runs along the plate's edge. If not, it is an outline round the letters. */
export function hasFrame(values: Values): boolean {
    return ['rectangle', 'circle'].includes(plateShapeOf(values) ?? '');
}
