// The finished size, the preset's own controls, and all the other settings.
import { useState } from 'preact/hooks';
import { hasFinishedSize } from '../design/design.js';
import { outlineOf, withOutline, withSettings, withSize } from '../design/edits.js';
import { controlId, type Field, fieldOfSetting, fieldsOfSize, inWordsOfPage, valuesOf } from '../design/fields.js';
import { shownLength, stored } from '../design/numbers.js';
import { presets, type Range } from '../design/presets.js';
import { isSettingName, plateShapeOf, type SettingName, settings } from '../design/settings.js';
import type { Studio } from '../studio.js';
import { Control } from './control.js';

const unitLabels = { mm: 'mm', in: 'inches' } as const;

export function FinishedSize({ studio }: { studio: Studio }) {
    const { design, outcome } = studio;
    // A design that its settings size shows what it comes to.
    const mesh = hasFinishedSize(design) ? undefined : outcome?.value?.mesh;
    const measured = (name: string) => {
        const axis = ['width', 'height'].indexOf(name);
        return mesh && axis >= 0 ? stored(Number(shownLength(mesh.high[axis] - mesh.low[axis], 'mm'))) : undefined;
    };
    return (
        <section id="finished-size" aria-labelledby="size-heading">
            <div class="heading">
                <h2 id="size-heading">Finished size</h2>
                {(['mm', 'in'] as const).map((unit) => (
                    <button
                        key={unit}
                        type="button"
                        class="quiet"
                        aria-pressed={unit === design.unit}
                        onClick={() => studio.edit({ ...design, unit })}
                    >
                        {unitLabels[unit]}
                    </button>
                ))}
            </div>
            <div class="measures">
                {fieldsOfSize(design).map((field) => (
                    <Control
                        key={field.name}
                        studio={studio}
                        id={controlId('size', field.name)}
                        field={{ ...field, usual: measured(field.name) }}
                        value={design.size[field.name]}
                        change={(before, value) => withSize(before, field.name, value)}
                    />
                ))}
            </div>
        </section>
    );
}

function Setting({ studio, name, range, help }: { studio: Studio; name: SettingName; range?: Range; help?: string }) {
    const { design } = studio;
    // Many settings turn the plate on.
    const value = name === 'plate' ? plateShapeOf(design.settings) && '' : design.settings[name];
    return (
        <Control
            studio={studio}
            id={controlId('setting', name)}
            field={{ ...fieldOfSetting(design, name), range }}
            value={value}
            change={(before, next) => withSettings(before, { [name]: next })}
            help={help}
        />
    );
}

function Outline({ studio, range }: { studio: Studio; range: Range | undefined }) {
    const field: Field = { name: 'outline', label: 'Outline', form: 'length', usual: '0', range };
    const border = outlineOf(studio.design);
    return (
        <Control
            studio={studio}
            id="outline"
            field={field}
            value={border && valuesOf(border).width}
            change={withOutline}
        />
    );
}

export function MainSettings({ studio }: { studio: Studio }) {
    return (
        <section aria-labelledby="shape-heading">
            <h2 id="shape-heading">Shape and colour</h2>
            {presets[studio.design.preset].controls.map(({ name, range }) =>
                name === 'outline' ? (
                    <Outline key={name} studio={studio} range={range} />
                ) : (
                    <Setting key={name} studio={studio} name={name} range={range} />
                ),
            )}
        </section>
    );
}

const groupOrder = ['Size', 'Outline', 'Bevel', 'Plate', 'Bending', 'Colours', 'Colour emoji', 'Layout', 'Font'];

function rankOf(group: string): number {
    return groupOrder.includes(group) ? groupOrder.indexOf(group) : groupOrder.length;
}

export function OtherSettings({ studio }: { studio: Studio }) {
    const [search, setSearch] = useState('');
    const { design } = studio;
    const words = search.toLowerCase().replaceAll('color', 'colour').split(/\s+/);
    const found = [...settings.values()].flatMap(({ name, group, help }) => {
        if (!isSettingName(name) || presets[design.preset].controls.some((control) => control.name === name)) return [];
        const setting = { name, group, help: inWordsOfPage(design, help) };
        const searched = `${fieldOfSetting(design, name).label} ${name} ${group} ${setting.help}`.toLowerCase();
        // A note's button must be able to reach the setting at fault.
        const isAtFault = studio.notes.some(({ control }) => control === controlId('setting', name));
        return isAtFault || words.every((word) => searched.includes(word)) ? [setting] : [];
    });
    const groups = [...new Set(found.map(({ group }) => group))].sort((a, b) => rankOf(a) - rankOf(b));
    return (
        <details id="other-settings">
            <summary>All other settings</summary>
            <input
                type="search"
                placeholder="Search"
                aria-label="Search the settings"
                value={search}
                onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            />
            {groups.map((group) => (
                <details key={`${group} ${search !== ''}`} open={search !== ''}>
                    <summary>{group}</summary>
                    {found
                        .filter((setting) => setting.group === group)
                        .map(({ name, help }) => (
                            <Setting key={name} studio={studio} name={name} help={help} />
                        ))}
                </details>
            ))}
            {found.length === 0 && <p class="aside">No other setting has those words.</p>}
        </details>
    );
}
