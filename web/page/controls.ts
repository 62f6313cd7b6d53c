// The inputs for settings and axes. Each edits one entry of a Flags, and then calls `onChange`.
import type { Axis, SettingInfo } from 'glyphmesh';
import { type Flags, usualSize } from './design.js';
import { element } from './dom.js';
import { notesFor } from './notes.js';
import type { Control } from './presets.js';

interface Binding {
    /** Undefined while the setting is not given. */
    value: string | undefined;
    store(value: string | undefined): void;
}

function bind(flags: Flags, name: string, onChange: () => void): Binding {
    return {
        value: flags.get(name),
        store(value) {
            if (value === undefined) flags.delete(name);
            else flags.set(name, value);
            onChange();
        },
    };
}

/** A slider, and a box that takes any number, in or out of the slider's range. */
function slider(label: string, [least, most, step]: number[], unset: number, { value, store }: Binding): HTMLElement[] {
    const limits = { min: String(least), max: String(most), step: String(step) };
    const range = element('input', { type: 'range', ...limits, value: value ?? String(unset) });
    const box = element('input', { type: 'number', step: 'any', value: value ?? '', ariaLabel: `${label}, exactly` });
    box.placeholder = String(unset);
    range.oninput = () => {
        box.value = range.value;
        store(range.value);
    };
    box.oninput = () => {
        range.value = box.value || String(unset);
        store(box.value || undefined);
    };
    return [range, box];
}

function defaultOf({ help }: SettingInfo): string {
    return /\(([^()]*)\)$/.exec(help)?.[1] ?? '';
}

function plainInput(setting: SettingInfo, { value, store }: Binding): HTMLElement {
    if (setting.form === '') {
        const box = element('input', { type: 'checkbox', checked: value !== undefined });
        box.oninput = () => store(box.checked ? '' : undefined);
        return box;
    }
    const input = setting.form.includes('|')
        ? element('select', {}, new Option('default', ''), ...setting.form.split('|').map((word) => new Option(word)))
        : element('input', { placeholder: setting.form.toLowerCase(), spellcheck: false, autocapitalize: 'none' });
    input.value = value ?? '';
    input.oninput = () => store(input.value.trim() || undefined);
    return input;
}

function colourInput({ value, store }: Binding): HTMLElement {
    const input = element('input', { type: 'color', value: value ?? '#ffffff' });
    input.oninput = () => store(input.value);
    return input;
}

function row(name: string, label: string, inputs: HTMLElement[], help?: string): HTMLElement {
    inputs[0].id = `setting-${name}`;
    const caption = element('label', { htmlFor: inputs[0].id }, label, ...(help ? [element('small', {}, help)] : []));
    return element('div', { className: 'control' }, caption, ...inputs, notesFor(name, ...inputs));
}

export function mainControl(control: Control, setting: SettingInfo, flags: Flags, onChange: () => void): HTMLElement {
    const { name, label, range } = control;
    const binding = bind(flags, name, onChange);
    const unset = name === 'size' ? usualSize : Number(defaultOf(setting)) || 0;
    if (range) return row(name, label, slider(label, range, unset, binding));
    return row(name, label, [setting.form === 'COLOUR' ? colourInput(binding) : plainInput(setting, binding)]);
}

/** Under the headings of the tool's help. */
export function otherControls(settings: SettingInfo[], flags: Flags, onChange: () => void): HTMLElement[] {
    return settings.flatMap((setting, index) => {
        const { name, help, group } = setting;
        const control = row(name, name, [plainInput(setting, bind(flags, name, onChange))], help);
        return group === settings[index - 1]?.group ? [control] : [element('h3', {}, group), control];
    });
}

export function axisControls(axes: readonly Axis[], values: Flags, onChange: () => void): HTMLElement[] {
    return axes.map(({ tag, name, minimum, maximum, default: unset }, index) => {
        const step = Math.min(1, 10 ** Math.floor(Math.log10((maximum - minimum || 1) / 100)));
        const label = name || tag;
        return row(`axis-${index}`, label, slider(label, [minimum, maximum, step], unset, bind(values, tag, onChange)));
    });
}
