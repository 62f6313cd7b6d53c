// Between JavaScript's options and the flags of the tool.
import { GlyphmeshError } from './error.js';

/** What a command line would give for a setting, each time that it names it. A switch has null. */
export function wordsOf(value: unknown): (string | null)[] {
    if (value === undefined || value === null || value === false) return [];
    if (value === true) return [null];
    if (Array.isArray(value)) return [value.join(',')];
    if (typeof value === 'object') return Object.entries(value).map(([tag, number]) => `${tag}=${number}`);
    return [String(value)];
}

/** Spells each "--size" as "`size`". What stands in quotes is the user's own text, and stays. */
export function inWordsOfOptions(message: string): string {
    return message.replace(/".+?"|--([a-z][a-z-]*)/g, (whole, name?: string) => (name ? `\`${name}\`` : whole));
}

/** The fewest letters that must be added, dropped or changed to make one word the other. */
function editDistance(from: string, to: string): number {
    let row = Array.from({ length: to.length + 1 }, (_, count) => count);
    for (const letter of from) {
        const next = [row[0] + 1];
        for (let at = 0; at < to.length; ++at) {
            next.push(Math.min(row[at] + (letter === to[at] ? 0 : 1), row[at + 1] + 1, next[at] + 1));
        }
        row = next;
    }
    return row[to.length];
}

/** What three.js calls the options whose names are nothing like ours. */
const namesFromThree = new Map([
    ['bevelSize', 'bevel'],
    ['bevelEnabled', 'bevel'],
    ['bevelOffset', 'grow'],
    ['curveSegments', 'quality'],
]);

function suggestionFor(name: string, names: string[]): string | undefined {
    const bare = (word: string) => word.slice(0, 64).toLowerCase().replace(/[-_]/g, '');
    const distances = names.map((known) => editDistance(bare(name), bare(known)));
    const least = Math.min(...distances);
    return (
        namesFromThree.get(name) ??
        (least <= Math.min(name.length / 3, 3) ? names[distances.indexOf(least)] : undefined)
    );
}

/** Throws unless it is among `settingNames`, where "colour" may be spelt either way. */
export function checkOptionName(name: string, settingNames: string[]): void {
    if (settingNames.includes(name.replace(/color$/, 'colour'))) return;
    const suggestion = suggestionFor(name, [...settingNames, 'font', 'fallback']);
    const advice = suggestion ? `did you mean \`${suggestion}\`?` : 'listSettings() names them all';
    throw new GlyphmeshError('bad-setting', `there is no option ${JSON.stringify(name)}; ${advice}`);
}
