// The notes, the download buttons beside them, and the command line.
import type { Format } from 'glyphmesh';
import type { Note } from '../design/notes.js';
import { presets } from '../design/presets.js';
import { commandFor, fileNameOf } from '../making/command.js';
import type { Studio } from '../studio.js';
import { reveal } from './reveal.js';

const uses: Record<Format, string> = {
    '3mf': 'print in colour',
    stl: 'print',
    svg: 'cut',
    dxf: 'cut, CAD',
    glb: 'scenes',
    obj: 'modelling',
};

function NoteLine({ studio, note: { level, message, control, mend } }: { studio: Studio; note: Note }) {
    return (
        <li class={level}>
            <span>{message}</span>
            {mend && (
                <button type="button" onClick={() => studio.mend(mend)}>
                    {mend.label}
                </button>
            )}
            {control && (
                <button type="button" onClick={() => reveal(control)}>
                    Show
                </button>
            )}
        </li>
    );
}

function workOf({ opening: [opening], files }: Studio): string {
    if (opening) return `Opening ${opening.name}…`;
    return files.loading.length > 0 ? `Loading ${files.loading.at(-1)}…` : 'Making it…';
}

function statusOf(studio: Studio): string {
    const { outcome, awaitedFormat } = studio;
    if (!studio.isBusy) return outcome?.value && awaitedFormat ? `Writing the ${awaitedFormat.toUpperCase()}…` : '';
    const doing = workOf(studio);
    return awaitedFormat ? `${doing} The ${awaitedFormat.toUpperCase()} is saved when it is ready.` : doing;
}

export function Downloads({ studio }: { studio: Studio }) {
    const usual = presets[studio.design.preset].format;
    const formats = [usual, ...(Object.keys(uses) as Format[]).filter((format) => format !== usual)];
    const isRefused = studio.outcome !== undefined && !studio.outcome.value;
    return (
        <footer>
            <ul id="notes" aria-live="polite">
                {studio.notes.map((note) => (
                    <NoteLine key={note.message} studio={studio} note={note} />
                ))}
            </ul>
            <p id="status">{statusOf(studio)}</p>
            <fieldset id="downloads" aria-label="Download" aria-describedby="notes" disabled={isRefused}>
                {formats.map((format) => (
                    <button key={format} type="button" onClick={() => studio.download(format)}>
                        {format === usual && 'Download '}
                        {format.toUpperCase()} <small>{uses[format]}</small>
                    </button>
                ))}
            </fieldset>
        </footer>
    );
}

export function Command({ studio }: { studio: Studio }) {
    const recipe = studio.outcome?.value?.recipe;
    const command = recipe ? commandFor(recipe, fileNameOf(studio.design, studio.format)) : '';
    // A line would otherwise break at a flag's hyphens.
    const pieces = command.split(/(?<= )(--?[a-z][a-z-]*)/);
    return (
        <details>
            <summary>The same from the command line</summary>
            <pre id="command">{pieces.map((piece, at) => (at % 2 ? <span>{piece}</span> : piece))}</pre>
            <button type="button" disabled={!recipe} onClick={() => studio.copy(command, 'The command is copied.')}>
                Copy the command
            </button>
        </details>
    );
}
