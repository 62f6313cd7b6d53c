// glyphmesh/three, with three.js's own TextGeometry as the reference.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Mesher, parts } from 'glyphmesh';
import { FontLoader, TextGeometry, toBufferGeometry } from 'glyphmesh/three';
import { Color, LoadingManager, Mesh, ObjectLoader } from 'three';
import { TextGeometry as TheirTextGeometry } from 'three/addons/geometries/TextGeometry.js';
import { emojiPath, fontBytes, isWatertight, trianglesOfMesh, volumeOf, woff2Of } from './support.js';
import { assertSameBounds, boundsOf, theirFont } from './three-reference.js';

const mesher = await Mesher.create();
const font = await mesher.openFont(fontBytes('OpenSans-Regular.ttf'));

const trianglesOf = ({ attributes, index }) =>
    trianglesOfMesh({ positions: attributes.position.array, indices: index.array });

function verticesOf({ index }, { start, count }) {
    return [...index.array.subarray(start, start + count)];
}

test('a geometry has a group for each part', () => {
    const mesh = mesher.build('AB', { bevel: 0.01 });
    const geometry = toBufferGeometry(mesh);
    const { groups, attributes } = geometry;
    assert.deepEqual(
        groups.map(({ materialIndex }) => parts[materialIndex]),
        ['front', 'back', 'wall', 'bevel'],
    );
    assert.equal(groups[3].start + groups[3].count, mesh.indices.length);
    assert.ok(isWatertight(trianglesOf(geometry)));
    assert.ok(verticesOf(geometry, groups[1]).every((vertex) => attributes.normal.getZ(vertex) === -1));
    assert.equal(attributes.color, undefined);
});

test('it has the colours of markup and emoji, and ranges that fit it', async () => {
    const text = 'a[colour=#ff8000]b[/colour]🍕';
    const fallback = [await mesher.openFont(readFileSync(emojiPath))];
    const geometry = toBufferGeometry(mesher.build(text, { font, fallback, markup: true }));
    const colours = {};
    for (const { begin, end, surfaces, firstVertex, vertexCount } of geometry.ranges().solids) {
        const vertices = surfaces.flatMap(({ firstIndex: start, indexCount: count }) =>
            verticesOf(geometry, { start, count }),
        );
        assert.ok(vertices.every((vertex) => vertex >= firstVertex && vertex < firstVertex + vertexCount));
        assert.ok(isWatertight(trianglesOf({ ...geometry, index: { array: vertices } })));
        const colourOf = (vertex) => new Color().fromBufferAttribute(geometry.attributes.color, vertex).getHexString();
        const letter = text.slice(begin, end);
        colours[letter] = [...new Set([...(colours[letter] ?? []), ...vertices.map(colourOf)])];
    }
    assert.deepEqual([colours.a, colours.b], [['ffffff'], ['ff8000']]);
    assert.ok(colours['🍕'].length >= 3);
});

const bevel = { size: 80, depth: 5, bevelEnabled: true, bevelThickness: 3, bevelSize: 1.5 };
const cases = [
    ['Hello three.js!', {}],
    ['AVATAR office', { size: 0.5, depth: 0.2, curveSegments: 5 }],
    ['Two\nlines, é', { size: 12, depth: 0 }],
    ['Hello', { bevelEnabled: true }],
    ['Wave', bevel],
    ['Hello', { ...bevel, bevelOffset: 1, bevelSegments: 5 }],
    ['Hello', { ...bevel, bevelOffset: -1.5 }],
    ['Hello', { ...bevel, bevelSize: 0 }],
    ['Hello', { ...bevel, bevelThickness: 0 }],
    ['Hello', { ...bevel, bevelSegments: 0 }],
    ['Hello', { ...bevel, bevelEnabled: false, steps: 1 }],
    ['Top', { direction: 'tb' }],
    ['a 日 b', {}],
];

for (const name of ['OpenSans-Regular.ttf', 'DejaVuSerif.ttf', 'lobster.otf']) {
    test(`a TextGeometry has the bounds of three.js's, in ${name}`, async () => {
        const [ours, theirs] = [await mesher.openFont(fontBytes(name)), theirFont(name)];
        for (const [text, parameters] of cases) {
            const reference = new TheirTextGeometry(text, { ...parameters, font: theirs });
            const bounds = boundsOf(new TextGeometry(text, { ...parameters, font: ours }));
            assertSameBounds(bounds, boundsOf(reference), text, parameters);
        }
    });
}

test('text from right to left lies as in three.js', async () => {
    const parameters = { direction: 'rtl', font: await mesher.openFont(fontBytes('DejaVuSans.ttf')) };
    const reference = new TheirTextGeometry('שלום עולם', { ...parameters, font: theirFont('DejaVuSans.ttf') });
    assertSameBounds(boundsOf(new TextGeometry('שלום עולם', parameters)), boundsOf(reference), 'Hebrew', {});
});

test("it is closed, has three.js's volume and cap UVs, and its groups are the caps and the sides", () => {
    const geometry = new TextGeometry('Hob', { ...bevel, font });
    const theirs = new TheirTextGeometry('Hob', { ...bevel, font: theirFont('OpenSans-Regular.ttf') });
    const positions = theirs.attributes.position.array;
    const volume = volumeOf(trianglesOfMesh({ positions, indices: [...Array(positions.length / 3).keys()] }));
    assert.ok(isWatertight(trianglesOf(geometry)));
    assert.ok(Math.abs(volumeOf(trianglesOf(geometry)) / volume - 1) < 0.01);

    const { position, uv } = geometry.attributes;
    const [caps, sides] = geometry.groups;
    assert.deepEqual([geometry.groups.length, caps.materialIndex, sides.materialIndex], [2, 0, 1]);
    assert.equal(caps.count + sides.count, geometry.index.count);
    const heightsOf = (group) => new Set(verticesOf(geometry, group).map((at) => Math.round(position.getZ(at) * 10)));
    assert.deepEqual(heightsOf(caps), new Set([-30, 80]));
    assert.ok(heightsOf(sides).has(0) && heightsOf(sides).has(50));
    assert.ok(verticesOf(geometry, caps).every((at) => uv.getX(at) === position.getX(at)));
});

test('it can be cloned, centred and stored, and may be empty', () => {
    const geometry = new TextGeometry('Hi', { font, size: 1, depth: 0.1 });
    assert.deepEqual(boundsOf(geometry.clone()), boundsOf(geometry));
    const stored = JSON.parse(JSON.stringify(new Mesh(geometry.center())));
    assert.deepEqual(boundsOf(new ObjectLoader().parse(stored).geometry), boundsOf(geometry));
    assert.equal(new TextGeometry('', { font }).index.count, 0);
    assert.equal(new TextGeometry('Hi', { font, size: 0 }).index.count, 0);
});

test('it names what it cannot honour', () => {
    const refused = {
        extrudePath: { getSpacedPoints() {} },
        UVGenerator: {},
        steps: 4,
        height: 5,
        depth: -1,
        size: Number.NaN,
        bevelSize: -1,
        bevelSegments: 100,
        direction: 'up',
        colour: 'red',
        font: theirFont('lobster.otf'),
    };
    for (const [name, value] of Object.entries(refused)) {
        const expected = { name: 'GlyphmeshError', setting: name, message: new RegExp(`cannot honour \`${name}\``) };
        assert.throws(() => new TextGeometry('A', { font, bevelEnabled: true, [name]: value }), expected);
    }
    for (const parameters of [undefined, {}])
        assert.throws(() => new TextGeometry('A', parameters), { setting: 'font' });
});

test('the loader opens a web font before its manager is done, and explains a typeface.json', async () => {
    // three.js's FileLoader reports progress with this, which Node lacks.
    globalThis.ProgressEvent ??= class {};
    const addressOf = (bytes) => `data:font/ttf;base64,${Buffer.from(bytes).toString('base64')}`;
    const loaded = await new Promise((resolve, reject) => {
        let opened;
        const loader = new FontLoader(new LoadingManager(() => resolve(opened)));
        loader.load(addressOf(readFileSync(woff2Of('lobster.otf'))), (font) => (opened = font), undefined, reject);
    });
    assert.ok(new TextGeometry('A', { font: loaded }).index.count > 0);
    await assert.rejects(new FontLoader().loadAsync(addressOf('{"glyphs":{}}')), /typeface\.json: load the TTF/);
});
