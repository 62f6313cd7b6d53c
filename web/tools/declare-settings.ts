// Usage: node declare-settings.js glyphmesh.wasm
// Prints the type of the settings, from the table that the module shares with the tool.
import { readFile } from 'node:fs/promises';
import { Mesher } from '../src/mesher.js';
import type { SettingInfo } from '../src/types.js';

function typeOf(form: string): string {
    if (form === '') return 'boolean';
    if (form === 'TAG=N') return 'Readonly<Record<string, number>>';
    if (form.includes('|')) return `'${form.replaceAll('|', "' | '")}'`;
    if (form === 'LENGTH' || form === 'RADIUS') return 'Length';
    if (form === 'LEFT,BOTTOM,RIGHT,TOP') return 'readonly Length[]';
    if (form === 'X,Y') return 'readonly [x: Length, y: Length]';
    if (form === 'COLOUR') return 'string | number';
    if (form.includes(',')) return 'readonly number[]';
    return ['N', 'FACTOR', 'DEGREES'].includes(form) ? 'number' : 'string';
}

function declare({ name, form, help }: SettingInfo): string {
    return `    /** ${help} */\n    '${name}'?: ${typeOf(form)} | undefined;\n`;
}

/** types.ts declares these by hand: as a list of elements, and as sources. */
const declaredElsewhere = ['and', 'rectangle', 'circle'];

const mesher = await Mesher.create({ load: () => readFile(process.argv[2]) });
const settings = mesher.listSettings().filter(({ name }) => !declaredElsewhere.includes(name));
console.log(`// Written by tools/declare-settings.ts.
export type Length = number | \`\${number}\${'mm' | 'cm' | 'm' | 'in' | 'pt'}\`;

export interface Settings {\n${settings.map(declare).join('')}}`);
