// C, JavaScript and the tool give the same bytes for the same settings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Mesher } from 'glyphmesh';
import { fontBytes, fontPath, nativeBuild, root, run, scratch } from './support.js';

const mesher = await Mesher.create();
const tool = join(nativeBuild, 'glyphmesh');
const program = join(scratch, 'encode');
// Built as the library was, since that may have been with sanitizers.
const cmakeCache = readFileSync(join(nativeBuild, 'CMakeCache.txt'), 'utf8');
const cached = (name) => new RegExp(`^${name}:\\w+=(.*)$`, 'm').exec(cmakeCache)[1];
run(cached('CMAKE_CXX_COMPILER'), [
    ...(cached('CMAKE_CXX_FLAGS').match(/-fsanitize=\S+/g) ?? []),
    ...['-x', 'c', '-std=c99', `-I${root}include`, `${root}web/test/encode.c`, '-o', program],
    ...[`-L${nativeBuild}`, '-lglyphmesh', `-Wl,-rpath,${nativeBuild}`],
]);

const cases = [
    ['glb', 'lobster.otf', 'Rosalind', { bevel: 0.02, colour: 'gold' }, 'bevel=0.02 colour=gold'],
    ['stl', 'Inter.var.ttf', 'BAY\n48', { stencil: true, axis: { wght: 800 } }, 'stencil axis=wght=800'],
    [
        '3mf',
        'lobster.otf',
        'Ada',
        { 'fit-width': '2in', 'plate-shape': 'contour', 'plate-hole': 4, colour: 0x0000ff },
        'fit-width=2in plate-shape=contour plate-hole=4 colour=blue',
    ],
    ['obj', 'Amiri-Regular.ttf', 'مرحبا', { bend: 2, mirror: false }, 'bend=2'],
    ['svg', 'NotoSansDevanagari-Regular.ttf', 'हिन्दी', { size: 30, grow: 0.6 }, 'size=30 grow=0.6'],
    ['dxf', 'DejaVuSerif.ttf', 'Wave', { size: '1cm', mask: [0, 1, '2cm', 5] }, 'size=1cm mask=0,1,2cm,5'],
];

for (const [format, fontName, text, settings, line] of cases) {
    test(`${format}: ${line}`, async () => {
        const words = line.split(' ');
        const path = join(scratch, `file.${format}`);
        run(tool, [text, '--font', fontPath(fontName), ...words.map((word) => `--${word}`), '-o', path]);
        const fromC = execFileSync(program, [format, text, ...words], {
            input: fontBytes(fontName),
            maxBuffer: 2 ** 26,
        });
        const font = await mesher.openFont(fontBytes(fontName));
        const { bytes } = await mesher.encode(text, format, { font, ...settings });
        assert.ok(fromC.equals(readFileSync(path)), 'C differs from the tool');
        assert.ok(fromC.equals(bytes), 'JavaScript differs from C');
    });
}

test('a drawing', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><style>.off { fill: none }</style>
        <circle cx="20" cy="20" r="9"/><rect width="30" height="6" transform="rotate(25)"/><circle class="off" r="30"/></svg>`;
    writeFileSync(join(scratch, 'logo.svg'), svg);
    run(tool, ['--svg', 'logo.svg', '--plate', '-o', 'logo.stl'], { cwd: scratch });
    const { bytes } = await mesher.encode({ svg }, 'stl', { plate: true });
    assert.ok(readFileSync(join(scratch, 'logo.stl')).equals(bytes));
});

test('a model, whose later text takes the first font', async () => {
    const words = '--size 20 --plate --and B --at 20,-2 --colour red --and --circle 3 --at -3,5 --cut -o model.3mf';
    run(tool, ['A', '--font', fontPath('lobster.otf'), ...words.split(' ')], { cwd: scratch });
    const font = await mesher.openFont(fontBytes('lobster.otf'));
    const and = [
        { source: 'B', at: [20, -2], colour: 'red' },
        { source: { circle: 3 }, at: [-3, 5], cut: true },
    ];
    const { bytes } = mesher.encode('A', '3mf', { font, size: 20, plate: true, and });
    assert.ok(readFileSync(join(scratch, 'model.3mf')).equals(bytes));
});

test('the built-in font', async () => {
    run(tool, ['Hello', '-o', 'hello.glb'], { cwd: scratch });
    assert.ok(readFileSync(join(scratch, 'hello.glb')).equals((await mesher.encode('Hello', 'glb')).bytes));
});
