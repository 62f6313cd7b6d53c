import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { brotliCompressSync, constants, deflateSync } from 'node:zlib';
import { GlyphmeshError, Mesher } from 'glyphmesh';
import { fontBytes, isWatertight, ringSvg, root, run, trianglesOfMesh, volumeOf, woff2Of } from './support.js';

const mesher = await Mesher.create();
const lobster = await mesher.openFont(fontBytes('lobster.otf'));

const assertNear = (got, wanted) => assert.ok(Math.abs(got - wanted) <= 1e-3 * wanted, `${got} is not ${wanted}`);

function woffOf(font) {
    const count = font.readUInt16BE(4);
    const header = Buffer.alloc(44 + 20 * count);
    const blocks = [header];
    for (let index = 0; index < count; ++index) {
        const [tag, checksum, at, size] = [0, 4, 8, 12].map((field) => font.readUInt32BE(12 + 16 * index + field));
        const table = font.subarray(at, at + size);
        const stored = deflateSync(table).length < size ? deflateSync(table) : table;
        const entry = [tag, Buffer.concat(blocks).length, stored.length, size, checksum];
        for (const [field, value] of entry.entries()) header.writeUInt32BE(value, 44 + 20 * index + 4 * field);
        blocks.push(stored, Buffer.alloc(-stored.length & 3));
    }
    header.write('wOFF');
    font.copy(header, 4, 0, 4);
    header.writeUInt32BE(Buffer.concat(blocks).length, 8);
    header.writeUInt16BE(count, 12);
    header.writeUInt32BE(font.length, 16);
    return Buffer.concat(blocks);
}

test('a path and an SVG file give solids of their own area', () => {
    for (const source of [{ svg: ringSvg }, { path: 'M0 0H40V20H0ZM10 5H30V15H10Z', fillRule: 'evenodd' }]) {
        const triangles = trianglesOfMesh(mesher.build(source, { depth: 2 }));
        assert.ok(isWatertight(triangles));
        assertNear(volumeOf(triangles), (40 * 20 - 20 * 10) * 2);
    }
    assertNear(volumeOf(trianglesOfMesh(mesher.build({ path: 'M0 0H40V20H0ZM10 5H30V15H10Z' }, { depth: 2 }))), 1600);
});

test('further elements add and cut', () => {
    const mesh = mesher.build(
        { rectangle: ['4cm', 20] },
        {
            depth: 2,
            colour: 'red',
            and: [
                { source: { rectangle: [10, 10] }, at: [-10, 0], cut: true },
                { source: { path: 'M0 0H1V-1H0Z' }, size: 5, lift: 2, depth: 1, colour: 'blue' },
                { source: { circle: 4 }, at: [90, 0], cut: true },
            ],
        },
    );
    assertNear(volumeOf(trianglesOfMesh(mesh)), (40 * 20 - 10 * 10) * 2 + 5 * 5);
    const colours = new Set(mesh.surfaces.map(({ solid, colour }) => `${mesh.solids[solid].element} ${colour}`));
    assert.deepEqual([...colours].sort(), ['0 #ff0000', '2 #0000ff']);
    assert.equal(mesher.countLooseParts(), 1);
    assert.match(mesh.warnings[0].message, /^element 4 \(`circle` 4\) cuts nothing/);
    assert.equal(mesh.warnings[0].element, 3);
    assert.throws(() => mesher.build('A', { and: [{ source: 'B', bevel: 5 }] }), { setting: 'bevel', element: 1 });
    assert.equal(mesher.build('ab').solids.length, 2);
});

test('a malformed list of elements is refused', () => {
    const lists = [true, [null], [{ size: 2 }], [{ source: 'B', and: [] }], [{ source: 'B', circle: 2 }]];
    for (const and of lists) assert.throws(() => mesher.build('A', { and }), { code: 'bad-argument' });
    assert.throws(() => mesher.build({ circle: undefined }), { code: 'bad-setting', setting: 'circle' });
});

test('a colour may be a number', () => {
    const colourOf = (colour) => mesher.build('I', { colour }).surfaces[0].colour;
    assert.deepEqual([0x0000ff, 0, 0xffffff, 0x123456].map(colourOf), ['#0000ff', '#000000', '#ffffff', '#123456']);
    for (const colour of [-1, 0.5, 0x1000000]) assert.throws(() => colourOf(colour), { setting: 'colour' });
});

test('solids and surfaces describe the arrays', () => {
    const mesh = mesher.build('é H', { depth: 0.5, bevel: 0.01, 'bevel-colour': '#0a80ff' });
    assert.deepEqual(
        mesh.solids.map(({ byteBegin, byteEnd }) => `${byteBegin}-${byteEnd}`),
        ['0-2', '3-4'],
    );
    assert.deepEqual([mesh.low[2], mesh.high[2]], [-0.25, 0.25]);
    assert.equal(mesh.uvs.length / 2, mesh.positions.length / 3);
    assert.deepEqual(new Set(mesh.surfaces.map(({ part }) => part)), new Set(['front', 'back', 'wall', 'bevel']));
    let end = 0;
    for (const { part, colour, solid, firstIndex, indexCount, firstVertex } of mesh.surfaces) {
        assert.equal(firstIndex, end);
        end += indexCount;
        assert.equal(colour, part === 'bevel' ? '#0a80ff' : undefined);
        const x = mesh.positions[3 * firstVertex];
        assert.ok(x >= mesh.solids[solid].low[0] && x <= mesh.solids[solid].high[0]);
        if (part === 'front')
            assert.deepEqual([...mesh.normals.subarray(3 * firstVertex, 3 * firstVertex + 3)], [0, 0, 1]);
    }
    assert.equal(end, mesh.indices.length);
    assert.equal(mesher.countLooseParts(), 3);
});

test('results outlive later calls and the growth of memory', async () => {
    const fresh = await Mesher.create();
    const results = [fresh.build('Keep'), await fresh.encode('Keep', 'stl')];
    const copies = structuredClone(results);
    assert.ok(fresh.build('Grow '.repeat(1000)).positions.byteLength > 2 ** 22);
    assert.deepEqual(results, copies);
    assert.deepEqual(fresh.build('Keep'), copies[0]);
});

test('no setting or font carries over', () => {
    const plain = mesher.build('Same');
    assert.notDeepEqual(mesher.build('Same', { font: lobster, plate: true, size: 3 }), plain);
    assert.deepEqual(mesher.build('Same', { plate: false, size: undefined }), plain);
});

test('measuring, with a fallback', async () => {
    const hebrew = await mesher.openFont(fontBytes('NotoSansHebrew-Regular.ttf'));
    const alone = mesher.measure('a\nא', { font: lobster, size: 2 });
    assert.deepEqual([alone.lineCount, alone.emSize, alone.missingCharacters, alone.warnings.length], [2, 2, 1, 1]);
    const { glyphs, missingCharacters } = mesher.measure('a\nא', { font: lobster, fallback: [hebrew] });
    assert.equal(missingCharacters, 0);
    const { font, line, byteBegin, byteEnd } = glyphs.at(-1);
    assert.deepEqual([font, line, byteBegin, byteEnd], [1, 1, 2, 4]);
});

test("a variable font's description and axes", async () => {
    const font = await mesher.openFont(fontBytes('Inter.var.ttf'));
    assert.deepEqual(font.axes[0], { tag: 'wght', name: 'Weight', minimum: 100, default: 400, maximum: 900 });
    assert.ok(font.family.startsWith('Inter') && font.instances.includes('Bold'));
    const bold = mesher.build('I', { font, instance: 'Bold' });
    assert.deepEqual(mesher.build('I', { font, axis: { wght: 700 } }), bold);
    assert.notDeepEqual(mesher.build('I', { font }), bold);
});

test('WOFF and WOFF2 give the mesh of the font within, unless they are damaged', async () => {
    for (const file of [woffOf(fontBytes('lobster.otf')), readFileSync(woff2Of('lobster.otf'))]) {
        const font = await mesher.openFont(new Uint8Array(file).buffer);
        assert.deepEqual(mesher.build('Web', { font }), mesher.build('Web', { font: lobster }));
        await assert.rejects(mesher.openFont(file.subarray(0, 5000)), { code: 'bad-font' });
        await assert.rejects(mesher.openFont(file.fill(255, 1000, 9000)), { code: 'bad-font' });
    }
});

test('a WOFF2 that holds more than it declares is refused', async () => {
    const packed = brotliCompressSync(Buffer.alloc(2 ** 24), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
    const header = Buffer.alloc(48);
    const cmapOf100Bytes = Buffer.from([0, 100]);
    header.write('wOF2OTTO');
    header.writeUInt32BE(50 + packed.length, 8);
    header.writeUInt16BE(1, 12);
    header.writeUInt32BE(packed.length, 20);
    await assert.rejects(mesher.openFont(Buffer.concat([header, cmapOf100Bytes, packed])), { code: 'bad-font' });
});

test('errors have a code, a message and the setting; the mesher works on', async () => {
    const before = mesher.build('A');
    const closed = await mesher.openFont(fontBytes('lobster.otf'));
    mesher.closeFont(closed);
    const stranger = await (await Mesher.create()).openFont(fontBytes('lobster.otf'));
    const failures = [
        [() => mesher.build('A', { bevel: 0.5 }), { code: 'bad-setting', setting: 'bevel', message: /^`bevel` 0.5 / }],
        [() => mesher.build('A', { bevelSegments: 2 }), { code: 'bad-setting', message: /`bevel-segments`/ }],
        [() => mesher.build('A', { size: Number.NaN }), { code: 'bad-setting', setting: 'size' }],
        [() => mesher.build('A\0B'), { code: 'bad-argument', message: /U\+0000/ }],
        [() => mesher.build(undefined), { code: 'bad-argument' }],
        [() => mesher.build('A', { font: closed }), { code: 'bad-argument' }],
        [() => mesher.build('A', { font: stranger }), { code: 'bad-argument' }],
        [() => mesher.build('A', { fallback: [lobster] }), { code: 'bad-argument' }],
        [() => mesher.build({ svg: '<svg' }), { code: 'bad-outline' }],
        [() => mesher.build({ path: 'M0 0H1V1Z', fillRule: 'odd' }), { code: 'bad-argument' }],
        [() => mesher.encode('A', 'png'), { code: 'bad-argument', message: /glb/ }],
        [() => mesher.openFont(new Uint8Array(0)), { code: 'bad-font' }],
        [() => mesher.openFont('lobster.otf'), { code: 'bad-argument' }],
        [() => mesher.openFont(fontBytes('lobster.otf'), 0.5), { code: 'bad-argument' }],
    ];
    for (const [call, expected] of failures) {
        await assert.rejects(async () => call(), GlyphmeshError);
        await assert.rejects(async () => call(), expected);
    }
    assert.deepEqual(mesher.build('A'), before);
});

test('when memory runs out, the mesher says so and stops; a new one works', () => {
    const script = `import { Mesher } from 'glyphmesh';
        const [mesher, next] = [await Mesher.create(), await Mesher.create()];
        for (const text of ['&'.repeat(5000), 'A']) {
            try { mesher.build(text); } catch (error) { console.log(error.code); }
        }
        console.log(next.build('A').solids.length);`;
    const within16MiB = '--wasm-max-mem-pages=256';
    const options = { cwd: `${root}web`, timeout: 120_000 };
    const printed = run('node', [within16MiB, '--input-type=module', '--eval', script], options);
    assert.equal(printed, 'stopped\nstopped\n1\n');
});

test('an unknown option gets the name that was meant', () => {
    const meant = {
        bevelSegments: 'bevel-segments',
        plateColor: 'plate-colour',
        dept: 'depth',
        bevelSize: 'bevel',
        Font: 'font',
    };
    for (const [name, right] of Object.entries(meant)) {
        const message = `there is no option "${name}"; did you mean \`${right}\`?`;
        assert.throws(() => mesher.build('A', { [name]: 1 }), { message });
    }
    assert.throws(() => mesher.build('A', { sparkle: true }), /no option "sparkle"; listSettings/);
    assert.equal(mesher.build('I', { color: 'red' }).surfaces[0].colour, '#ff0000');
});

test("messages name options and no flags, and leave the user's text alone", () => {
    const { warnings } = mesher.build('A', { 'bevel-segments': 2, and: [{ source: '--size', corners: 'round' }] });
    assert.deepEqual(
        warnings.map(({ message }) => message),
        [
            'element 1 ("A"): `bevel-segments` 2 has no effect without `bevel`',
            'element 2 ("--size"): `corners` round has no effect without `grow` or `stroke`',
        ],
    );
    assert.ok(mesher.listSettings().every(({ help }) => !help.includes('--')));
});

test('offsets slice the string that was given', () => {
    const slices = (text, spans) => spans.map(({ begin, end }) => text.slice(begin, end));
    const text = 'hé😀\ud800中o';
    assert.deepEqual(slices(text, mesher.measure(text).glyphs), [...text]);
    const marked = 'é[u]à[[[/u][size=2]x[/size]';
    assert.deepEqual(slices(marked, mesher.measure(marked, { markup: true }).glyphs).slice(0, 4), [
        'é',
        'à',
        '[[',
        'x',
    ]);
    const { solids } = mesher.build('é', { and: [{ source: 'ñü', at: [5, 0], colour: 'red' }] });
    assert.deepEqual(
        slices(
            'ñü',
            solids.filter(({ element }) => element === 1),
        ).join(''),
        'ñü',
    );
});

test('a font that is cut off is refused when it is opened, unless it has lost only its signature', async () => {
    for (const name of ['Amiri-Regular.ttf', 'DejaVuSans.ttf', 'Inter.var.ttf', 'OpenSans-Regular.ttf']) {
        const file = fontBytes(name);
        await assert.rejects(mesher.openFont(file.subarray(0, file.length * 0.9)), {
            code: 'bad-font',
            message: /cut short/,
        });
    }
    const signed = fontBytes('OpenSans-Regular.ttf');
    const unsigned = signed.subarray(0, signed.readUInt32BE(signed.indexOf('DSIG') + 8));
    assert.ok(unsigned.length < signed.length);
    assert.equal((await mesher.openFont(unsigned)).family, 'Open Sans');
});

test('over a network only the module for text is loaded, unless SVG is asked for', async () => {
    const loaded = [];
    const load = async (name) => loaded.push(name) && readFileSync(`${root}web/dist/${name}`);
    const light = await Mesher.create({ load });
    const options = { size: 20, plate: true, colour: 'gold', and: [{ source: { path: 'M0 0H9V9Z' } }] };
    assert.deepEqual(light.encode('Ada', '3mf', options), mesher.encode('Ada', '3mf', options));
    assert.throws(() => light.build({ svg: ringSvg }), /Mesher.create\({ svg: true }\)/);
    assert.deepEqual(
        (await Mesher.create({ load, svg: true })).build({ svg: ringSvg }),
        mesher.build({ svg: ringSvg }),
    );
    assert.deepEqual(loaded, ['glyphmesh.wasm', 'glyphmesh-svg.wasm']);
});
