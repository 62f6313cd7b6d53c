// A design in the address, after the "#". People keep these links, so every version that has been released must open.
// docs/web.md describes the format.
import { type Design, type Flags, isUpload, sizeSettings } from './design.js';
import { isFontId } from './fonts.js';
import { designOf, isPresetId } from './presets.js';

const version = '2';

/** Every other key is a setting. */
const ownKeys = ['v', 'preset', 'text', 'font', 'font-file', 'svg-file', 'axis'];

export function writeLink(design: Design): string {
    const link = new URLSearchParams({ v: version, preset: design.preset, text: design.text });
    if (isUpload(design.font)) link.set('font-file', design.font.name);
    else link.set('font', design.font);
    if (design.drawing) link.set('svg-file', design.drawing.name);
    for (const [tag, value] of design.axes) link.append('axis', `${tag}=${value}`);
    for (const [name, value] of design.flags) link.append(name, value);
    return `#${link}`;
}

export interface OpenedLink {
    design: Design;
    /** Each way in which the design differs from the one that was shared. */
    losses: string[];
    /** Its depth is yet to be set, to a fifth of the size that the fit comes to. */
    wantsFittedDepth?: boolean;
}

/** Spells out the defaults that version 1 relied on. The depth is left, since it takes a font to work out. */
function migrateFromVersion1(flags: Flags, hasDrawing: boolean): void {
    const supply = (name: string, value: string) => flags.has(name) || flags.set(name, value);
    if (!hasDrawing && !sizeSettings.some((name) => flags.has(name))) supply('size', '1');
    if (flags.has('bend') || flags.has('arc')) supply('anchor', 'origin');
    supply('quality', '32');
}

export function readLink(hash: string, isSetting: (name: string) => boolean): OpenedLink {
    const link = new URLSearchParams(hash.replace(/^#/, ''));
    if (link.size === 0) return { design: designOf('title'), losses: [] };
    const isVersion1 = link.get('v') === '1';
    if (link.get('v') !== version && !isVersion1) {
        return { design: designOf('title'), losses: ['The link is damaged, or is for a newer version of this page.'] };
    }

    const losses: string[] = [];
    const preset = link.get('preset') ?? '';
    const design = designOf(isPresetId(preset) ? preset : 'title');
    design.text = link.get('text') ?? design.text;

    const font = link.get('font');
    if (font !== null && isFontId(font)) design.font = font;
    else if (font !== null) losses.push(`The link's font, “${font}”, is not on this page.`);
    for (const file of [...link.getAll('font-file'), ...link.getAll('svg-file')]) {
        losses.push(`This design used the file “${file}”. A link carries no files, so drop it on the page.`);
    }

    design.axes.clear();
    for (const axis of link.has('font-file') ? [] : link.getAll('axis')) {
        const [tag, value = ''] = axis.split('=');
        design.axes.set(tag, value);
    }
    design.flags.clear();
    for (const [name, value] of link) {
        if (ownKeys.includes(name)) continue;
        if (isSetting(name)) design.flags.set(name, value);
        else losses.push(`The link's setting “${name}” is unknown here, and was left out.`);
    }
    if (!isVersion1) return { design, losses };

    const { flags } = design;
    migrateFromVersion1(flags, link.has('svg-file'));
    const wantsFittedDepth = (flags.has('fit-width') || flags.has('fit-height')) && !flags.has('depth');
    return { design, losses, wantsFittedDepth };
}
