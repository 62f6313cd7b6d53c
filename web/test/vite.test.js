// The packed package in a new project of Vite's, with no configuration.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { TextGeometry } from 'three/addons/geometries/TextGeometry.js';
import { build, createServer, version } from 'vite';
import { launch, serve, watchForFaults } from './browser.js';
import { projectWithPackage, root, woff2Of } from './support.js';
import { assertSameBounds, boundsOf, theirFont } from './three-reference.js';

const [text, parameters] = [
    'Hello, Vite',
    { size: 1, depth: 0.2, bevelEnabled: true, bevelSize: 0.02, bevelThickness: 0.03 },
];

const project = projectWithPackage();
symlinkSync(join(root, 'web/node_modules/three'), join(project, 'node_modules/three'));
mkdirSync(join(project, 'public'));
copyFileSync(woff2Of('OpenSans-Regular.ttf'), join(project, 'public/font.woff2'));
writeFileSync(
    join(project, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
);
writeFileSync(
    join(project, 'main.js'),
    `import * as THREE from 'three';
    import { Mesher } from 'glyphmesh';
    import { FontLoader, TextGeometry } from 'glyphmesh/three';

    new FontLoader().load('/font.woff2', async (font) => {
        const geometry = new TextGeometry(${JSON.stringify(text)}, { font, ...${JSON.stringify(parameters)} });
        const materials = ['#f00', '#00f'].map((color) => new THREE.MeshBasicMaterial({ color }));
        const camera = new THREE.PerspectiveCamera(50, 2);
        camera.position.set(0, 1, 2);
        const renderer = new THREE.WebGLRenderer();
        renderer.render(new THREE.Scene().add(new THREE.Mesh(geometry, materials)), camera);
        const copy = new OffscreenCanvas(300, 150).getContext('2d');
        copy.drawImage(renderer.domElement, 0, 0);
        const { data } = copy.getImageData(0, 0, 300, 150);
        const count = (channel) => data.filter((value, at) => at % 4 === channel && value > 200).length;

        geometry.computeBoundingBox();
        const mesher = await Mesher.create({ svg: true });
        const ownFont = await mesher.openFont(await (await fetch('/font.woff2')).arrayBuffer());
        window.result = {
            bounds: [...geometry.boundingBox.min, ...geometry.boundingBox.max],
            pixels: { caps: count(0), sides: count(2) },
            indices: [new TextGeometry('A', { font: ownFont }).index.count, mesher.build('A').indices.length],
        };
    });`,
);

const browser = await launch();

async function assertShowsText(site) {
    const page = await browser.newPage();
    const faults = watchForFaults(page, new URL(site).host);
    await page.goto(site);
    const failed = new Promise((_, reject) => page.on('pageerror', reject));
    await Promise.race([failed, page.waitForFunction(() => window.result, null, { polling: 100, timeout: 120_000 })]);
    const { bounds, pixels, indices } = await page.evaluate(() => window.result);
    const reference = new TextGeometry(text, { ...parameters, font: theirFont('OpenSans-Regular.ttf') });
    assertSameBounds(bounds, boundsOf(reference), text, parameters);
    assert.ok(pixels.caps > 200 && pixels.sides > 200 && indices.every((count) => count > 0), JSON.stringify(pixels));
    assert.deepEqual(faults, []);
    await page.close();
}

const settings = { root: project, configFile: false, logLevel: 'error' };

test('a production build shows a TextGeometry, and has the modules as files', async () => {
    assert.match(version, /^7\./);
    await build(settings);
    assert.equal(readdirSync(join(project, 'dist/assets')).filter((name) => name.endsWith('.wasm')).length, 3);
    await assertShowsText((await serve(join(project, 'dist'))).site);
});

test('the development server shows it too', async (context) => {
    // The build has set it for the whole process.
    process.env.NODE_ENV = 'development';
    const server = await createServer({ ...settings, server: { host: '127.0.0.1', port: 0 } });
    context.after(() => server.close());
    await server.listen();
    await assertShowsText(server.resolvedUrls.local[0]);
    assert.ok(readdirSync(join(project, 'node_modules/.vite/deps')).includes('glyphmesh_three.js'));
});
