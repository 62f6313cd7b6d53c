// The list of fonts, each shown in its own face.
import { isUserFile, type Text } from '../design/design.js';
import { withFont } from '../design/edits.js';
import { type Asset, assetOf, type FontId, fonts, keyOf } from '../design/fonts.js';
import type { Files } from '../files.js';
import type { Studio } from '../studio.js';

/** By the font's key. They are made up, so that no file's name reaches a style. */
const families = new Map<string, string>();

/** The browser fetches one of the site's fonts only once it is in sight. */
function familyOf(font: Asset, files: Files): string {
    const key = keyOf(font);
    const kept = 'path' in font ? undefined : files.find(font);
    if (!families.has(key) && ('path' in font || kept)) {
        const family = `face-${families.size}`;
        families.set(key, family);
        const add = (source: string | ArrayBuffer) =>
            document.fonts.add(new FontFace(family, source, { display: 'swap' }));
        if (kept) void kept.data.arrayBuffer().then(add);
        else add(`url(${key})`);
    }
    return `${families.get(key) ?? 'system-ui'}, system-ui`;
}

export function FontPicker({ studio, index, item }: { studio: Studio; index: number; item: Text }) {
    const { files } = studio;
    const own = files.kept.filter(({ isDrawing }) => !isDrawing).map(({ name, id }) => ({ name, id }));
    const chosen = assetOf(item.font);
    const close = (button: HTMLElement) => {
        const list = button.closest('details') as HTMLDetailsElement;
        list.open = false;
        list.querySelector('summary')?.focus();
    };
    return (
        <details class="font-picker">
            <summary>
                <small>Font</small> <span style={{ fontFamily: familyOf(chosen, files) }}>{chosen.name}</span>
            </summary>
            {[...own, ...(Object.keys(fonts) as FontId[])].map((font) => {
                const asset = assetOf(font);
                const isChosen = keyOf(asset) === keyOf(chosen);
                return (
                    <button
                        key={isUserFile(font) ? font.id : font}
                        type="button"
                        aria-pressed={isChosen}
                        style={{ fontFamily: familyOf(asset, files) }}
                        onClick={({ currentTarget }) => {
                            close(currentTarget);
                            if (!isChosen) studio.edit(withFont(studio.design, index, font));
                        }}
                    >
                        {asset.name}
                    </button>
                );
            })}
            <button
                type="button"
                class="quiet"
                onClick={({ currentTarget }) => {
                    close(currentTarget);
                    studio.chooseFiles('font');
                }}
            >
                Open a font file…
            </button>
        </details>
    );
}
