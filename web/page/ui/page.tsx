import { filesOf } from '../design/design.js';
import { withPreset } from '../design/edits.js';
import { type PresetId, presets } from '../design/presets.js';
import type { Studio } from '../studio.js';
import { Command, Downloads } from './downloads.js';
import { Items } from './items.js';
import { Preview } from './preview.js';
import { FinishedSize, MainSettings, OtherSettings } from './settings.js';

function Icon({ path }: { path: string }) {
    return (
        <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
        </svg>
    );
}

function IconButton({ label, path, ...button }: { label: string; path: string; disabled: boolean; onClick(): void }) {
    return (
        <button type="button" aria-label={label} title={label} {...button}>
            <Icon path={path} />
        </button>
    );
}

function Header({ studio }: { studio: Studio }) {
    const { past, future } = studio.history;
    return (
        <header>
            <img src="icon.svg" alt="" width="28" height="28" />
            <h1>glyphmesh</h1>
            <IconButton
                label="Undo"
                disabled={past.length === 0}
                onClick={() => studio.undo()}
                path="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
            />
            <IconButton
                label="Redo"
                disabled={future.length === 0}
                onClick={() => studio.redo()}
                path="m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"
            />
            <button type="button" onClick={() => studio.copyLink()}>
                Copy link
            </button>
        </header>
    );
}

function Presets({ studio }: { studio: Studio }) {
    const { design } = studio;
    return (
        <>
            <nav id="presets" aria-label="What to make">
                {Object.entries(presets).map(([id, { icon, label }]) => (
                    <button
                        key={id}
                        type="button"
                        aria-pressed={id === design.preset}
                        onClick={() => studio.leap(withPreset(design, id as PresetId))}
                    >
                        <Icon path={icon} />
                        {label}
                    </button>
                ))}
            </nav>
            <p class="aside">{presets[design.preset].hint}</p>
        </>
    );
}

function SmallPrint({ studio: { files, design } }: { studio: Studio }) {
    const used = filesOf(design);
    const hasUnused = files.kept.some(({ id }) => !used.some((file) => file.id === id));
    return (
        <p class="aside">
            Your text and files stay in this browser. <a href="licences.txt">Licences</a>{' '}
            {hasUnused && (
                <button type="button" class="quiet" onClick={() => files.forgetAllBut(used)}>
                    Forget the files that this design does not use
                </button>
            )}
        </p>
    );
}

export function Page({ studio }: { studio: Studio }) {
    return (
        <>
            <Header studio={studio} />
            <Preview studio={studio} />
            <main>
                <Presets studio={studio} />
                <FinishedSize studio={studio} />
                <Items studio={studio} />
                <MainSettings studio={studio} />
                <OtherSettings studio={studio} />
                <Command studio={studio} />
                <SmallPrint studio={studio} />
            </main>
            <Downloads studio={studio} />
        </>
    );
}
