// Usage: node declare-settings.js glyphmesh.wasm
// From the table that the module shares with the tool, writes the package's type of the settings and the page's list.
import { readFile, writeFile } from 'node:fs/promises';
import { Mesher } from '../src/mesher.js';
import type { SettingInfo } from '../src/types.js';

const typeOfForm: Record<string, string | undefined> = {
    '': 'boolean',
    N: 'number',
    FACTOR: 'number',
    DEGREES: 'number',
    LENGTH: 'Length',
    RADIUS: 'Length',
    COLOUR: 'string | number',
    'TAG=N': 'Readonly<Record<string, number>>',
    'X,Y': 'readonly [x: Length, y: Length]',
    'W[,H]': 'Length | readonly [width: Length, height?: Length]',
    'LEFT,BOTTOM,RIGHT,TOP': 'readonly Length[]',
    'X,Y,X,Y,...': 'readonly number[]',
};

function declare({ name, form, help }: SettingInfo): string {
    const type = form.includes('|') ? `'${form.replaceAll('|', "' | '")}'` : (typeOfForm[form] ?? 'string');
    return `    /** ${help} */\n    '${name}'?: ${type} | undefined;\n`;
}

/** types.ts declares these by hand: as a list of elements, and as sources. */
const declaredElsewhere = ['and', 'rectangle', 'circle'];

const mesher = await Mesher.create({ load: () => readFile(process.argv[2]) });
const settings = mesher.listSettings().filter(({ name }) => !declaredElsewhere.includes(name));
const declareAll = (isOfWhole: boolean) => settings.filter((setting) => setting.isOfWhole === isOfWhole).map(declare);
const heading = '// Written by tools/declare-settings.ts.';

await writeFile(
    'src/settings.generated.ts',
    `${heading}
export type Length = number | \`\${number}\${'mm' | 'cm' | 'm' | 'in' | 'pt'}\`;

/** Those that each element has for itself. */
export interface ElementSettings {\n${declareAll(false).join('')}}

/** The first element's, and those of the whole. */
export interface Settings extends ElementSettings {\n${declareAll(true).join('')}}\n`,
);
await writeFile(
    'page/settings.generated.ts',
    `${heading}
import type { SettingInfo } from 'glyphmesh';

export const settingList: SettingInfo[] = ${JSON.stringify(settings, null, 4)};\n`,
);
