// The faults of a design that show without meshing it.
import {
    type Design,
    entriesOf,
    filesOf,
    fittedDepth,
    hasFinishedSize,
    isBlank,
    isContent,
    type UserFile,
} from './design.js';
import { amountIn, controlId, type Field, fieldOfSetting, fieldsOfItem, fieldsOfSize, nameOfItem } from './fields.js';
import type { Note } from './notes.js';
import { shownLength } from './numbers.js';
import { isSettingName, settingLabels } from './settings.js';

/** Some designs take seconds for a text this long, and it is most likely pasted by mistake. */
const mostCharacters = 600;

/** Each is meshed several times over. */
export const mostItems = 24;

function faultOf({ unit }: Design, field: Field, value: string | undefined): string | undefined {
    if (value === undefined || (value === fittedDepth && field.name === 'depth')) return undefined;
    if (field.form === 'choice' && !field.choices?.includes(value) && field.name === 'side')
        return `cannot be “${value}”`;
    if (field.form !== 'length' && field.form !== 'number') return undefined;
    const amount = amountIn(field, value);
    if (amount === undefined) return `takes a number such as 1.5, and “${value}” is not one`;
    if (!field.limits || (amount >= field.limits[0] && amount <= field.limits[1])) return undefined;
    const [least, most] = field.limits.map((limit) =>
        field.form === 'length' ? `${shownLength(limit, unit)} ${unit}` : limit,
    );
    return `must be from ${least} to ${most}`;
}

function checkValues(design: Design): Note[] {
    const check = (owner: string | number, field: Field, value: string | undefined): Note[] => {
        const fault = faultOf(design, field, value);
        const place = typeof owner === 'number' ? `${nameOfItem(design, owner)}: ` : '';
        const control = controlId(owner, field.name);
        return fault ? [{ level: 'error', message: `${place}“${field.label}” ${fault}.`, control }] : [];
    };
    const { size, settings, items } = design;
    return [
        ...fieldsOfSize(design).flatMap((field) => check('size', field, size[field.name])),
        ...items.flatMap(({ values }, index) =>
            fieldsOfItem(design, index).flatMap((field) => check(index, field, values[field.name])),
        ),
        ...items.flatMap((item, index) =>
            entriesOf(item.kind === 'text' ? item.axes : {}).flatMap(([tag, value]) =>
                check(index, { name: `axis-${tag}`, label: tag, form: 'number' }, value),
            ),
        ),
        ...Object.keys(settings)
            .filter(isSettingName)
            .flatMap((name) => check('setting', fieldOfSetting(design, name), settings[name])),
    ];
}

function checkAmount({ items }: Design, allowsLongText: boolean): Note[] {
    if (!items.some((item) => isContent(item) && !isBlank(item))) {
        return [{ level: 'error', message: 'There is nothing to make yet. Type a text, or add a logo.' }];
    }
    if (items.length > mostItems) return [{ level: 'error', message: `The list may have ${mostItems} items at most.` }];
    if (items.filter(({ kind }) => kind === 'border').length > 1)
        return [{ level: 'error', message: 'There can be only one border.' }];
    const count = items.reduce((sum, item) => sum + (item.kind === 'text' ? [...item.text].length : 0), 0);
    if (count <= mostCharacters || allowsLongText) return [];
    const message = `The text has ${count.toLocaleString('en')} characters. More than ${mostCharacters} can take a long time.`;
    return [{ level: 'error', message, mend: { label: 'Make it anyway', action: 'allow-long-text' } }];
}

/** These bound the letters themselves, so no size of letter need reach the finished size. */
function checkBounds(design: Design): Note[] {
    const bound = (['mask', 'width', 'height'] as const).find((name) => design.settings[name] !== undefined);
    if (!bound || !hasFinishedSize(design)) return [];
    const message = `“${settingLabels[bound]}” needs a “${settingLabels.size}” in place of the finished size.`;
    return [{ level: 'error', message, control: controlId('setting', 'size') }];
}

export function checkDesign(design: Design, hasFile: (file: UserFile) => boolean, allowsLongText: boolean): Note[] {
    const ofFiles = filesOf(design)
        .filter((file) => !hasFile(file))
        .map(
            ({ name }): Note => ({
                level: 'error',
                message: `This design needs the file “${name}”, which a link does not carry. Drop it on the page.`,
                mend: { label: 'Open it…', action: 'open-file' },
            }),
        );
    return [...checkValues(design), ...checkBounds(design), ...ofFiles, ...checkAmount(design, allowsLongText)];
}
