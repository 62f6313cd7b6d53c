// The design's list: its texts, logos, holes, border and stick.
import type { Axis } from 'glyphmesh';
import { mostItems } from '../design/checks.js';
import { type Design, type Item, isContent, type Text } from '../design/design.js';
import { withFitting, withItem, withItemValue, withNewText, withoutItem } from '../design/edits.js';
import { controlId, type Field, fieldsOfItem, nameOfItem, valuesOf } from '../design/fields.js';
import { assetOf, keyOf } from '../design/fonts.js';
import { hasFrame } from '../design/settings.js';
import type { Studio } from '../studio.js';
import { Control } from './control.js';
import { FontPicker } from './font-picker.js';
import { reveal } from './reveal.js';

function fieldOfAxis({ tag, name, minimum, maximum, default: usual }: Axis): Field {
    const step = Math.min(1, 10 ** Math.floor(Math.log10((maximum - minimum || 1) / 100)));
    return { name: tag, label: name || tag, form: 'number', usual: String(usual), range: [minimum, maximum, step] };
}

function Axes({ studio, index, item }: { studio: Studio; index: number; item: Text }) {
    const axes = studio.shown?.made.axes[keyOf(assetOf(item.font))] ?? [];
    return axes.map((axis) => (
        <Control
            key={axis.tag}
            studio={studio}
            id={controlId(index, `axis-${axis.tag}`)}
            field={fieldOfAxis(axis)}
            value={item.axes[axis.tag]}
            change={(design, value) => withItem(design, index, { ...item, axes: { ...item.axes, [axis.tag]: value } })}
        />
    ));
}

function rowsFor(text: string): number {
    const [charactersInRow, mostRows] = [30, 5];
    const rows = text.split('\n').reduce((sum, line) => sum + Math.max(Math.ceil(line.length / charactersInRow), 1), 0);
    return Math.min(rows, mostRows);
}

function TextBox({ studio, index, item }: { studio: Studio; index: number; item: Text }) {
    const id = controlId(index, 'text');
    return (
        <textarea
            id={id}
            aria-label={nameOfItem(studio.design, index)}
            rows={rowsFor(item.text)}
            dir="auto"
            spellcheck={false}
            placeholder="Type something"
            value={item.text}
            onInput={({ currentTarget }) =>
                studio.edit(withItem(studio.design, index, { ...item, text: currentTarget.value }), id)
            }
        />
    );
}

/** What tells an item from its fellows while it is folded. */
function captionOf(design: Design, item: Item): string {
    if (item.kind === 'logo') return item.file.name;
    if (item.kind === 'border') return hasFrame(design.settings) ? 'along the edge' : 'round the letters';
    return valuesOf(item).side?.replaceAll('-', ' ') ?? '';
}

function Entry({ studio, index }: { studio: Studio; index: number }) {
    const { design } = studio;
    const item = design.items[index];
    const name = nameOfItem(design, index);
    const isMainText = item.kind === 'text' && index === design.items.findIndex(isContent);
    const font = item.kind === 'text' && (
        <>
            <FontPicker studio={studio} index={index} item={item} />
            <Axes studio={studio} index={index} item={item} />
        </>
    );
    const controls = fieldsOfItem(design, index).map((field) => (
        <Control
            key={field.name}
            studio={studio}
            id={controlId(index, field.name)}
            field={field}
            value={item.values[field.name]}
            change={(before, value) => withItemValue(before, index, field.name, value)}
        />
    ));
    return (
        <li aria-label={name} onFocusIn={() => studio.workOn(index)}>
            {item.kind === 'text' && <TextBox studio={studio} index={index} item={item} />}
            {isMainText ? (
                [font, controls]
            ) : (
                <details>
                    <summary>
                        {name} <small>{captionOf(design, item)}</small>
                    </summary>
                    {font}
                    {controls}
                </details>
            )}
            {design.items.length > 1 && (
                <button
                    type="button"
                    class="remove quiet"
                    aria-label={`Remove ${name}`}
                    onClick={() => studio.leap(withoutItem(design, index))}
                >
                    ×
                </button>
            )}
        </li>
    );
}

export function Items({ studio }: { studio: Studio }) {
    const { design } = studio;
    const has = (kind: Item['kind']) => design.items.some((item) => item.kind === kind);
    const add = (next: Design, ...fields: string[]) => {
        studio.leap(next);
        for (const field of fields) reveal(controlId(next.items.length - 1, field));
    };
    const offers = [
        { label: 'Text', isOffered: true, add: () => add(withNewText(design), 'side', 'text') },
        { label: 'Logo', isOffered: true, add: () => studio.chooseFiles('logo') },
        { label: 'Hole', isOffered: true, add: () => add(withFitting(design, 'hole'), 'diameter') },
        { label: 'Border', isOffered: !has('border'), add: () => add(withFitting(design, 'border'), 'width') },
        {
            label: 'Stick',
            isOffered: design.preset === 'topper',
            add: () => add(withFitting(design, 'stick'), 'length'),
        },
    ].filter(({ isOffered }) => isOffered && design.items.length < mostItems);
    return (
        <section aria-labelledby="items-heading">
            <h2 id="items-heading">On it</h2>
            <ul id="items">
                {design.items.map((item, index) => (
                    <Entry key={`${index} ${item.kind}`} studio={studio} index={index} />
                ))}
            </ul>
            <div id="add">
                {offers.map(({ label, add }) => (
                    <button key={label} type="button" aria-label={`Add ${label.toLowerCase()}`} onClick={add}>
                        + {label}
                    </button>
                ))}
            </div>
        </section>
    );
}
