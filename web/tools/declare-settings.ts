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
    if (form === 'COLOUR') return 'string | number';
    if (form.includes(',')) return 'readonly number[]';
    return ['N', 'FACTOR', 'DEGREES'].includes(form) ? 'number' : 'string';
}

function declare({ name, form, help }: SettingInfo): string {
    return `    /** ${help} */\n    '${name}'?: ${typeOf(form)} | undefined;\n`;
}

const mesher = await Mesher.create({ load: () => readFile(process.argv[2]) });
console.log(`// Written by tools/declare-settings.ts.
type Length = number | \`\${number}\${'mm' | 'cm' | 'm' | 'in' | 'pt'}\`;

export interface Settings {\n${mesher.listSettings().map(declare).join('')}}`);
