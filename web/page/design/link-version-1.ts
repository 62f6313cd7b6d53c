// Version 1 has some of today's keys, and relied on other defaults. This spells those out.
import { type Design, fittedDepth, isUserFile, sizeSettings, type Values } from './design.js';
import { hasEmoji } from './fonts.js';
import type { OpenedLink } from './link.js';
import { coloursOf } from './presets.js';

function formerDefaults({ settings, items: [item] }: Design): Values {
    const has = (...names: string[]) => names.some((name) => settings[name] !== undefined);
    const isLogo = item?.kind === 'logo';
    // The site had only a plain font for symbols.
    const hadPlainEmoji = item?.kind === 'text' && !isUserFile(item.font) && hasEmoji(item.text);
    return {
        size: isLogo || has(...sizeSettings) ? undefined : '1',
        depth: has('fit-width', 'fit-height') ? fittedDepth : undefined,
        anchor: has('bend', 'arc') ? 'origin' : undefined,
        quality: '32',
        'colour-glyphs': isLogo ? 'one-solid' : hadPlainEmoji ? 'outline' : undefined,
    };
}

export function fromVersion1({ design, losses }: OpenedLink): OpenedLink {
    // A drawing took the place of the text, and its colour.
    const logo = design.items.find(({ kind }) => kind === 'logo');
    const items = logo ? [{ ...logo, values: { colour: coloursOf(design).letters } }] : design.items;
    const defaults = formerDefaults({ ...design, items });
    // Such a link has no mark at its end, but every preset gave a size.
    const doubts = defaults.size ? ['The link gives no size, so it may be cut short. Set the size that you want.'] : [];
    return {
        design: { ...design, items, settings: { ...defaults, ...design.settings } },
        losses: [...losses, ...doubts],
    };
}
