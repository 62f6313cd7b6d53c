// Finds the fonts for a text.
import type { Axis, Metrics } from 'glyphmesh';
import type { Text, Values } from '../design/design.js';
import { assetOf, emojiFont, fallbacksFor, hasEmoji, keyOf } from '../design/fonts.js';
import { listed, type Note } from '../design/notes.js';
import type { TextSource } from './recipe.js';
import type { Workshop } from './workshop.js';

export interface Lettering {
    source: TextSource;
    /** Of the text's own font, by its key. */
    axes: [key: string, axes: readonly Axis[]];
    /** Of the characters that come from another font, or from none. */
    notes: Note[];
}

function charactersOf(text: string, { glyphs }: Metrics, isMeant: (glyph: Metrics['glyphs'][0]) => boolean): string[] {
    const characters = glyphs.filter(isMeant).map(({ begin, end }) => text.slice(begin, end).trim());
    return [...new Set(characters)].filter((character) => character !== '');
}

function notesOf({ text, fonts }: TextSource, metrics: Metrics): Note[] {
    const ownName = `“${fonts[0].name}”`;
    const notes = fonts.flatMap((font, index): Note[] => {
        const taken = charactersOf(text, metrics, (glyph) => glyph.font === index && glyph.id !== 0);
        if (index === 0 || font === emojiFont || taken.length === 0) return [];
        return [{ level: 'warning', message: `${ownName} lacks ${listed(taken)}, so “${font.name}” is used there.` }];
    });
    if (metrics.missingCharacters === 0) return notes;
    const lacking = charactersOf(text, metrics, ({ id }) => id === 0);
    const what = lacking.length > 0 ? listed(lacking) : 'some of the characters';
    const message = `${ownName} cannot draw ${what}, and nor can this page’s other fonts. Open a font file that can.`;
    return [...notes, { level: 'warning', message, mend: { label: 'Open a font…', action: 'open-file' } }];
}

/** Fetches fonts only while characters are missing, and keeps those that help. `flags` are the text's settings. */
export async function letteringOf(workshop: Workshop, text: Text, item: number, flags: Values): Promise<Lettering> {
    const own = assetOf(text.font);
    const { axes } = await workshop.openFont(own);
    let source: TextSource = { text: text.text, fonts: [own], axes: text.axes };
    let metrics = workshop.measure({ source, flags, item });
    const wantsColours = flags['colour-glyphs'] !== 'outline';
    for (const font of fallbacksFor(text.text, wantsColours)) {
        // An emoji is drawn in colour even if the text's font has a plain one.
        const mayColour = font === emojiFont && wantsColours && hasEmoji(text.text);
        if (metrics.missingCharacters === 0 && !mayColour) continue;
        await workshop.openFont(font);
        const tried = { ...source, fonts: [...source.fonts, font] };
        const measured = workshop.measure({ source: tried, flags, item });
        const isUsed = measured.glyphs.some((glyph) => glyph.font === source.fonts.length);
        if (isUsed) [source, metrics] = [tried, measured];
    }
    return { source, axes: [keyOf(own), axes], notes: notesOf(source, metrics) };
}
