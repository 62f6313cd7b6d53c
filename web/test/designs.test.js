// The page's designs without a browser: seeded mixes of presets, texts and items.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { isWatertight, root, trianglesOfStl } from './support.js';

const modules = ['design/checks', 'design/edits', 'design/fields', 'design/link', 'design/numbers', 'design/presets'];
modules.push('making/make', 'making/planning', 'making/workshop');
await build({
    stdin: { contents: modules.map((name) => `export * from './${name}.js';`).join(''), resolveDir: `${root}web/page` },
    bundle: true,
    format: 'esm',
    external: ['glyphmesh'],
    outfile: `${root}web/build/designs.mjs`,
});
const page = await import('../build/designs.mjs');

const read = async ({ path, name }) => readFileSync(join(root, path ? `build-web/${path}` : `docs/images/${name}`));
const workshop = await page.Workshop.create(read, true);
const make = async (design) => page.makeFrom(workshop, design, await page.gather(workshop, design));

function seeded(seed) {
    let state = seed * 7919 + 1;
    return (choices) => {
        state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
        return choices[(state >>> 16) % choices.length];
    };
}

const texts = [
    'Al',
    'Zoë',
    'Happy\nBirthday',
    'Mum ❤️',
    'Room 101',
    'i j',
    'The best dad in the world',
    'Ågy\nÉÅ',
    'שלום',
];
const logos = ['logo.svg', 'emblem.svg'].map((name) => ({ name, id: name }));

function randomDesign(seed) {
    const pick = seeded(seed);
    let design = page.designOf(pick(Object.keys(page.presets)));
    design = page.withItem(design, 0, { ...design.items[0], text: pick(texts) });
    if (pick([true, false])) design = page.withFont(design, 0, pick(['lobster', 'inter', 'pagella', 'dancing-script']));
    for (const [name, value] of Object.entries(design.size)) {
        design = page.withSize(design, name, String(value * pick([0.9, 1, 1.27, 2])));
    }
    for (let count = pick([0, 1, 2, 3]); count > 0; --count) {
        const kind = pick(['text', 'logo', 'hole', 'border']);
        if (kind === 'border' && page.outlineOf(design)) continue;
        const at = design.items.length;
        if (kind === 'text') {
            design = page.withNewText(design);
            design = page.withItem(design, at, { ...design.items[at], text: pick(texts) });
        } else {
            design = kind === 'logo' ? page.withLogo(design, pick(logos)) : page.withFitting(design, kind);
        }
        const sides = page.itemFields[kind].find(({ name }) => name === 'side')?.choices;
        if (sides) design = page.withItemValue(design, at, 'side', pick(sides.filter((side) => side !== 'middle')));
    }
    return design;
}

const [firstSeed, seedCount] = (process.env.SEEDS ?? '0,40').split(',').map(Number);
const seeds = Array.from({ length: seedCount }, (_, index) => firstSeed + index);

async function checkMade(design) {
    const { value, notes } = await make(design);
    assert.ok(value, notes[0]?.message);
    const { low, high } = value.mesh;
    const { width, height = Infinity } = design.size;
    const excess = [(design.size.diameter ? value.flatWidth : high[0] - low[0]) - width, high[1] - low[1] - height];
    assert.ok(Math.abs(Math.max(...excess)) < 0.06, `it misses its size by ${excess}`);
    if (['stamp', 'stencil', 'sign', 'door'].includes(design.preset))
        assert.ok(Math.min(...excess) > -0.01, `${excess}`);
    for (const { message } of notes) assert.doesNotMatch(message, /--|`|element \d|has no effect|nothing/);
    const mend = notes.find(({ message }) => message.includes('loose parts'))?.mend;
    assert.equal(mend !== undefined, design.preset === 'title' && value.looseParts > 1);
    const joined = mend ? (await make(page.withSettings(design, mend.settings))).value : value;
    assert.equal(joined.looseParts, 1);
    assert.ok(isWatertight(trianglesOfStl(Buffer.from(workshop.encode(joined.recipe, 'stl').bytes))));
}

test('any mix has its finished size, and is one closed piece or is made one by its button', async () => {
    const failures = [];
    for (const seed of seeds) {
        const design = randomDesign(seed);
        await checkMade(design).catch(({ message }) => failures.push(`${seed}: ${message}\n${page.writeLink(design)}`));
    }
    assert.ok(failures.length === 0, failures.join('\n'));
});

test('a link holds all of a design', () => {
    const spelledOut = (design) =>
        JSON.parse(
            JSON.stringify({
                ...design,
                items: design.items.map((item) => ({ ...item, values: page.valuesOf(item) })),
            }),
        );
    for (const design of seeds.map(randomDesign)) {
        const opened = page.readLink(page.writeLink(design));
        assert.deepEqual(opened.losses, []);
        assert.deepEqual(spelledOut(opened.design), spelledOut(design));
    }
});

test('a link that is cut anywhere says so', () => {
    const link = page.writeLink(page.designOf('door'));
    for (let length = 2; length < link.indexOf('&end') + 4; ++length) {
        assert.notDeepEqual(page.readLink(link.slice(0, length)).losses, [], link.slice(0, length));
    }
});

test('lengths are read as people type them', () => {
    const inMillimetres = {
        '1,5': 1.5,
        ' 1.5 ': 1.5,
        ',5': 0.5,
        '2,': 2,
        '−3': -3,
        '2 CM': 20,
        '2"': 50.8,
        '1 1/2in': 38.1,
        '0,125': 0.125,
    };
    for (const [typed, length] of Object.entries(inMillimetres)) {
        assert.ok(Math.abs(page.typedLength(typed, 'mm') - length) < 1e-9, typed);
    }
    assert.equal(page.typedLength('1/2', 'in'), 12.7);
    for (const typed of ['4-5', '1,500', '1.2.3', '1/0', 'mm', '4 5', '0x10', '2px', '1e999']) {
        assert.equal(page.typedLength(typed, 'mm'), undefined, typed);
    }
});
