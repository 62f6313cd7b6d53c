// The fonts that the site carries.
import { isUserFile, type UserFile } from './design.js';

export interface SiteFont {
    readonly name: string;
    /** In the site. */
    readonly path: string;
    /** In the repository, if that is another. */
    readonly checkoutPath?: string;
}

/** Links name these ids, so none may be renamed or removed. */
export const fonts = {
    lobster: { name: 'Lobster', path: 'fonts/lobster.otf' },
    inter: { name: 'Inter', path: 'fonts/Inter.var.ttf' },
    pagella: { name: 'TeX Gyre Pagella', path: 'fonts/texgyrepagella-regular.otf' },
    'dancing-script': { name: 'Dancing Script', path: 'fonts/DancingScript-Regular.otf' },
    'open-sans': { name: 'Open Sans', path: 'fonts/OpenSans-Regular.ttf' },
    'dejavu-serif': { name: 'DejaVu Serif', path: 'fonts/DejaVuSerif.ttf' },
    amiri: { name: 'Amiri', path: 'fonts/Amiri-Regular.ttf' },
} satisfies Record<string, SiteFont>;

export type FontId = keyof typeof fonts;

/** Anything that the page reads: a file of the site's or of the user's. */
export type Asset = SiteFont | UserFile;

export function isFontId(id: string): id is FontId {
    return Object.hasOwn(fonts, id);
}

export function assetOf(font: FontId | UserFile): Asset {
    return isUserFile(font) ? font : fonts[font];
}

export function keyOf(asset: Asset): string {
    return 'path' in asset ? asset.path : asset.id;
}

export const emojiFont: SiteFont = {
    name: 'Twemoji',
    path: 'fonts/twemoji.woff2',
    checkoutPath: 'web/node_modules/twemoji-colr-font/twemoji.woff2',
};

const symbolFont: SiteFont = { name: 'DejaVu Sans', path: 'fonts/DejaVuSans.ttf' };

const notoScripts = [
    'Bengali',
    'Devanagari',
    'Gujarati',
    'Gurmukhi',
    'Hebrew',
    'Javanese',
    'Kannada',
    'Khmer',
    'Malayalam',
    'Myanmar',
    'Oriya',
    'Sinhala',
    'Tamil',
    'Telugu',
    'Thai',
];

const scriptFonts = [
    { script: 'Arabic', font: fonts.amiri },
    ...notoScripts.map((script) => ({
        script,
        font: { name: `Noto Sans ${script}`, path: `fonts/NotoSans${script}-Regular.ttf` },
    })),
];

/** Whether it has a character that is shown in colour wherever it is typed. A bare ♥ or © is not. */
export function hasEmoji(text: string): boolean {
    return /\p{Emoji_Presentation}|\uFE0F/u.test(text);
}

/** The fonts that may have what another lacks of this text, best first. */
export function fallbacksFor(text: string, wantsColours: boolean): SiteFont[] {
    const forScripts = scriptFonts.filter(({ script }) => new RegExp(`\\p{Script=${script}}`, 'u').test(text));
    const forPictures = hasEmoji(text) || /\p{Extended_Pictographic}/u.test(text) ? [emojiFont] : [];
    const forSymbols = wantsColours && hasEmoji(text) ? [emojiFont, symbolFont] : [symbolFont, ...forPictures];
    return [...forScripts.map(({ font }) => font), ...forSymbols];
}
