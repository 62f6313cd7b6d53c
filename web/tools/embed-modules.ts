// Usage: node embed-modules.js FOLDER
// Prints an addresses.js that holds the folder's modules itself, for development servers. Those of Vite 6 and 7 move a
// package's scripts to a folder of their own, and leave its other files behind.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf } from '../src/addresses.js';

const entries = Object.keys(addressOf).map((name) => {
    const data = readFileSync(join(process.argv[2], name), 'base64');
    return `    '${name}': () => new URL('data:application/wasm;base64,${data}'),\n`;
});
console.log(`export const addressOf = {\n${entries.join('')}};`);
