// The inputs for one field.
import { useState } from 'preact/hooks';
import { Color } from 'three';
import type { Design } from '../design/design.js';
import { amountIn, type Field } from '../design/fields.js';
import { shownLength, stored, typedLength, typedNumber, type Unit } from '../design/numbers.js';
import type { Studio } from '../studio.js';

interface InputProps {
    id: string;
    field: Field;
    /** Undefined while it is unset. */
    value: string | undefined;
    unit: Unit;
    isAtFault: boolean;
    store(value: string | undefined): void;
}

function asStored(typed: string, { form }: Field, unit: Unit): string | undefined {
    const amount = form === 'length' ? typedLength(typed, unit) : form === 'number' ? typedNumber(typed) : undefined;
    return amount === undefined ? typed.trim() || undefined : stored(amount);
}

function asShown(value: string | undefined, field: Field, unit: Unit): string {
    const length = field.form === 'length' ? amountIn(field, value) : undefined;
    if (length === undefined) return value ?? '';
    return unit === 'mm' ? stored(length) : String(Number(Number(shownLength(length, unit, 6)).toFixed(3)));
}

/** It is no input of type "number", which drops a comma and hides what it cannot read. */
function Box({ id, field, value, unit, isAtFault, store }: InputProps) {
    // What is being typed stays as it is, such as "1," or "2 in", until the value changes by another way.
    const [typing, setTyping] = useState<{ typed: string; before: string | undefined }>();
    const isTyping = typing && [asStored(typing.typed, field, unit), typing.before].includes(value);
    const isNumeric = field.form !== 'words';
    const mayBeNegative = (field.limits ?? field.range ?? [-1])[0] < 0;
    return (
        <span class={isNumeric ? 'box amount' : 'box'}>
            <input
                id={id}
                type="text"
                value={isTyping ? typing.typed : asShown(value, field, unit)}
                placeholder={asShown(field.usual, field, unit)}
                inputMode={isNumeric && !mayBeNegative ? 'decimal' : 'text'}
                autocomplete="off"
                autocapitalize="none"
                spellcheck={false}
                aria-invalid={isAtFault}
                onInput={({ currentTarget: { value: typed } }) => {
                    const next = asStored(typed, field, unit);
                    // The outline's 0 is stored as no value.
                    setTyping({ typed, before: Number(next) === 0 ? undefined : next });
                    store(next);
                }}
                onBlur={() => setTyping(undefined)}
            />
            {field.form === 'length' && <small>{unit}</small>}
        </span>
    );
}

function Slider({ field, value, store }: InputProps) {
    const [least, most, step] = field.range ?? [];
    return (
        <input
            type="range"
            min={least}
            max={most}
            step={step}
            value={amountIn(field, value ?? field.usual) ?? 0}
            aria-label={field.label}
            onInput={({ currentTarget }) => store(currentTarget.value)}
        />
    );
}

function ColourPicker({ id, field, value, store, mayBeUnset }: InputProps & { mayBeUnset: boolean }) {
    const colour = (value ?? field.usual ?? '#808080').replace(/^(0x)?(?=([\da-f]{3}){1,2}$)/i, '#');
    return (
        <span class="colour">
            {mayBeUnset && value !== undefined && (
                <button
                    type="button"
                    class="quiet"
                    aria-label={`Reset ${field.label}`}
                    onClick={() => store(undefined)}
                >
                    Reset
                </button>
            )}
            {mayBeUnset && value === undefined && <small>usual</small>}
            <input
                id={id}
                type="color"
                value={`#${new Color(colour).getHexString()}`}
                onInput={({ currentTarget }) => store(currentTarget.value)}
            />
        </span>
    );
}

function Choice({ id, field: { choices = [], usual }, value, isAtFault, store }: InputProps) {
    return (
        <select
            id={id}
            value={value ?? usual ?? ''}
            aria-invalid={isAtFault}
            onChange={({ currentTarget }) => store(currentTarget.value || undefined)}
        >
            {usual === undefined && <option value="">usual</option>}
            {choices.map((choice) => (
                <option key={choice} value={choice}>
                    {choice.replaceAll('-', ' ')}
                </option>
            ))}
        </select>
    );
}

function Input(props: InputProps) {
    const { id, field, value, store } = props;
    switch (field.form) {
        case 'switch':
            return (
                <input
                    id={id}
                    type="checkbox"
                    checked={value !== undefined}
                    onChange={({ currentTarget }) => store(currentTarget.checked ? '' : undefined)}
                />
            );
        case 'choice':
            return <Choice {...props} />;
        case 'colour':
            return <ColourPicker {...props} mayBeUnset={field.usual === undefined || field.name === 'bevel-colour'} />;
        default:
            return <Box {...props} />;
    }
}

interface ControlProps {
    studio: Studio;
    id: string;
    field: Field;
    value: string | undefined;
    /** The design with that value. */
    change(design: Design, value: string | undefined): Design;
    help?: string;
}

export function Control({ studio, id, field, value, change, help }: ControlProps) {
    const input: InputProps = {
        id,
        field,
        value,
        unit: studio.design.unit,
        isAtFault: studio.notes.some(({ control }) => control === id),
        store: (next) => studio.edit(change(studio.design, next), id),
    };
    return (
        <div class="control">
            <label for={id}>{field.label}</label>
            {field.range && <Slider {...input} />}
            <Input {...input} />
            {help && <small class="help">{help}</small>}
        </div>
    );
}
