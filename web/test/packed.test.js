// The package as a user gets it, in an empty folder outside the checkout.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Mesher } from 'glyphmesh';
import { fontBytes, projectWithPackage, root, run, woff2Of } from './support.js';

const cwd = projectWithPackage();

test('it meshes a WOFF2 font under Node', async () => {
    const script = `import { readFileSync } from 'node:fs';
        import { Mesher } from 'glyphmesh';
        const mesher = await Mesher.create();
        const font = await mesher.openFont(readFileSync(process.argv[2]));
        console.log(font.family, mesher.build('Hello', { font }).indices.length);`;
    writeFileSync(join(cwd, 'hello.js'), script);
    const mesher = await Mesher.create();
    const { indices } = mesher.build('Hello', { font: await mesher.openFont(fontBytes('OpenSans-Regular.ttf')) });
    assert.equal(run('node', ['hello.js', woff2Of('OpenSans-Regular.ttf')], { cwd }), `Open Sans ${indices.length}\n`);
});

test('its types know the settings', () => {
    const script = `import { Mesher } from 'glyphmesh';
        const mesher = await Mesher.create();
        mesher.build('A', { bend: 2, plate: true, align: 'centre', axis: { wght: 700 }, mask: [0, 0, 1, 1] });
        mesher.build('A', { size: '2cm', colour: 0xff8800, 'plate-colour': 'navy' });
        mesher.build({ rectangle: [9, '1cm'] }, { and: [{ source: { circle: 2 }, at: [1, '2mm'], cut: true }] });
        mesher.build('A', { 'plate-size': '6cm', and: [{ source: 'B', arc: 9 }] });
        // @ts-expect-error
        mesher.build('A', { and: [{ source: 'B', plate: true }] });
        // @ts-expect-error
        mesher.build('A', { and: [{ cut: true }] });
        // @ts-expect-error
        mesher.build('A', { size: '2px' });
        // @ts-expect-error
        mesher.build('A', { align: 'middle' });
        // @ts-expect-error
        mesher.build('A', { bevelSegments: 2 });`;
    writeFileSync(join(cwd, 'typed.ts'), script);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext'];
    assert.equal(run(join(root, 'web/node_modules/.bin/tsc'), [...flags, 'typed.ts'], { cwd }), '');
});

test("its version is the library's", () => {
    const { version } = JSON.parse(readFileSync(join(cwd, 'node_modules/glyphmesh/package.json')));
    assert.ok(readFileSync(join(root, 'include/glyphmesh/api/version.hpp'), 'utf8').includes(`"${version}"`));
});

// One call into libc++, such as printing a double, can add 90 KiB.
test('its module has not grown unnoticed', () => {
    const { length } = gzipSync(readFileSync(join(cwd, 'node_modules/glyphmesh/dist/glyphmesh.wasm')));
    assert.ok(length <= 360 * 1024, `${length} bytes gzipped`);
});
