// Drives build-web/ in Chromium: the one on the PATH, or $CHROMIUM. With $SCREENSHOTS, a folder, it saves pictures.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { context } from 'esbuild';
import { chromium } from 'playwright-core';
import {
    fontPath,
    isWatertight,
    nativeBuild,
    ringSvg,
    root,
    run,
    scratch,
    trianglesOfStl,
    volumeOf,
    woff2Of,
} from './support.js';

const server = await context({});
const { port } = await server.serve({ servedir: join(root, 'build-web'), host: '127.0.0.1', port: 0 });
const site = `http://127.0.0.1:${port}/`;
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run('sh', ['-c', 'command -v chromium']).trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic'],
});
after(() => Promise.all([browser.close(), server.dispose()]));

// Without a graphics card, each frame costs by its pixels.
const deviceScaleFactor = process.env.SCREENSHOTS ? 1 : 0.25;
const desktop = { width: 1280, height: 800 };
const page = await browser.newPage({ viewport: desktop, deviceScaleFactor, reducedMotion: 'reduce' });
page.setDefaultTimeout(120_000);
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));
page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
page.context().on('request', (request) => request.url().includes(site) || faults.push(`loaded ${request.url()}`));
afterEach(() => assert.deepEqual(faults.splice(0), []));

symlinkSync(join(root, 'fonts'), join(scratch, 'fonts'));

const textOf = (selector) => page.locator(selector).textContent();
const notes = () => page.locator('.notes p').allTextContents();
const settled = () => page.locator('#stage[aria-busy=false]').waitFor({ state: 'attached' });
const commandHolds = (words) => page.locator('#command', { hasText: words }).waitFor({ state: 'attached' });

async function fill(selector, value) {
    await page.locator(selector).fill(value);
    await settled();
}

async function press(name) {
    await page.getByRole('button', { name }).dispatchEvent('click');
    await settled();
}

/** Within the page, which is much quicker than loading it again. */
async function openLink(hash) {
    await page.evaluate((hash) => {
        history.replaceState(null, '', '#elsewhere');
        location.hash = hash;
        return new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true }));
    }, hash);
    await settled();
}

async function drop(path) {
    const file = { name: path.split('/').at(-1), base64: readFileSync(path, 'base64') };
    await page.evaluate(({ name, base64 }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, file);
}

/** Checks that the command line on the page, run by a shell, makes the same file. */
async function download(format) {
    const [saved] = await Promise.all([page.waitForEvent('download'), press(new RegExp(`^${format}`))]);
    const file = readFileSync(await saved.path());
    const env = { ...process.env, PATH: nativeBuild + delimiter + process.env.PATH };
    run('sh', ['-c', await textOf('#command')], { cwd: scratch, env });
    assert.ok(file.equals(readFileSync(join(scratch, saved.suggestedFilename()))), await textOf('#command'));
    return file;
}

async function photograph(name) {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** The canvas's next frame, after `key` is pressed on it: the share of it that is solid, and its pixels. */
function frameAfter(key) {
    return page.locator('#view').evaluate(async (view, key) => {
        view.dispatchEvent(new KeyboardEvent('keydown', { key }));
        await new Promise(requestAnimationFrame);
        const copy = new OffscreenCanvas(64, 64).getContext('2d');
        copy.drawImage(view, 0, 0, 64, 64);
        const { data } = copy.getImageData(0, 0, 64, 64);
        return { cover: data.filter((value, at) => at % 4 === 3 && value > 200).length / 64 ** 2, pixels: data.join() };
    }, key);
}

// People keep links. When the format changes, add a link here, and leave these as they are.
test('a link of version 1 opens', async () => {
    await page.goto(
        `${site}#v=1&preset=stencil&text=Zo%C3%AB%0Ano.+8&font=inter&axis=wght%3D650&size=12&stencil=&slant=-0.1`,
    );
    await settled();
    assert.equal(
        await textOf('#command'),
        "glyphmesh 'Zoë\nno. 8' --font fonts/Inter.var.ttf --axis wght=650 --size 12mm --stencil --slant -0.1 --quality 32 -o 'zoë-no-8.stl'",
    );
    assert.deepEqual(await notes(), []);
    for (const font of ['lobster', 'pagella', 'dancing-script', 'open-sans', 'dejavu-serif', 'amiri']) {
        await openLink(`#v=1&preset=title&text=a&font=${font}`);
        assert.deepEqual(await notes(), [], font);
    }
});

// The sizes are those that the page showed when it wrote such links.
test('a link of version 1 keeps the defaults that it was made with', async () => {
    const sizes = {
        'text=Hello&font=lobster&depth=0.5': '2.06 × 0.756 × 0.5 mm',
        'text=Coffee&font=lobster&size=20&plate=&bend=44': '42.8 × 30 × 29.6 mm',
        'text=Al&font=inter&fit-width=60&plate=': '97 × 90.8 × 29.6 mm',
        'text=Al&font=pagella&fit-height=30&size-basis=cap-height': '42.6 × 30 × 5.7 mm',
    };
    for (const [settings, size] of Object.entries(sizes)) {
        await openLink(`#v=1&preset=title&${settings}`);
        assert.equal(await textOf('#size'), size, settings);
        assert.deepEqual(await notes(), [], settings);
    }
});

test('a link of version 1 gets its fitted depth from the file that it names', async () => {
    writeFileSync(join(scratch, 'ring.svg'), ringSvg);
    await openLink('#v=1&preset=title&text=&font=lobster&svg-file=ring.svg&fit-width=80');
    await drop(join(scratch, 'ring.svg'));
    await commandHolds('--depth 8 ');
    assert.equal(await textOf('#size'), '80 × 40 × 8 mm');
    await openLink('#v=1&preset=title&text=Al&font-file=Inter.var.ttf&fit-width=60&plate=');
    await drop(fontPath('Inter.var.ttf'));
    await page.locator('#size', { hasText: '97 × 90.8 × 29.6 mm' }).waitFor();
});

test('a link of version 2 opens, and is in millimetres with or without a size', async () => {
    await openLink('#v=2&preset=title&text=I&font=open-sans&fit-height=30');
    assert.match(await textOf('#size'), /× 30 × 4 mm$/);
    await openLink('#v=2&preset=title&text=Ada&font=lobster&plate-hole=4');
    assert.match(await textOf('#command'), /--size 20mm/);
    await download('GLB');
});

test('with no link it shows a mesh, which keys turn', async () => {
    await openLink('');
    const [first, second] = [await frameAfter('ArrowLeft'), await frameAfter('ArrowLeft')];
    assert.ok(first.cover > 0.01 && first.cover < 0.8, `the mesh covers ${first.cover}`);
    assert.ok(first.pixels !== second.pixels);
    await press('Reset view');
});

test('each preset gives a mesh with no complaint, and its command makes the same file', async () => {
    const presets = { Title: 'GLB', Keychain: '3MF', Stamp: 'STL', Stencil: 'SVG', 'Carved sign': 'GLB', Mug: '3MF' };
    for (const [name, format] of Object.entries(presets)) {
        await press(name);
        assert.deepEqual(await notes(), [], name);
        assert.equal((await textOf('#parts')) === '1', !['Title', 'Mug'].includes(name), name);
        await photograph(name);
        await download(format);
    }
});

test('typing, and an STL that is closed and as the page describes it', async () => {
    await press('Keychain');
    await page.locator('#text').clear();
    await page.locator('#text').pressSequentially('Zoë');
    await settled();
    const triangles = trianglesOfStl(await download('STL'));
    assert.ok(isWatertight(triangles) && volumeOf(triangles) > 0);
    assert.equal(await textOf('#triangles'), triangles.length.toLocaleString('en'));
    const xs = triangles.flat().map(([x]) => x);
    assert.ok(Math.abs(Math.max(...xs) - Math.min(...xs) - Number.parseFloat(await textOf('#size'))) < 0.1);
    await press('Title');
    assert.equal(await page.locator('#text').inputValue(), 'Zoë');
});

test('text stays text, in the page and in the command line', async () => {
    for (const text of ['--help', `it's "$(touch x)" \\\n<b>!*`]) {
        await fill('#text', text);
        await download('SVG');
    }
    assert.equal(await page.locator('b').count(), 0);
    assert.ok(!readdirSync(scratch).includes('x'));
});

test('other scripts find a font', async () => {
    await fill('#text', 'a שלום');
    assert.deepEqual(await notes(), []);
    assert.match(await textOf('#command'), /--fallback fonts\/NotoSansHebrew-Regular.ttf --size/);
    await download('SVG');
});

test('an error shows beside its control, and the last good mesh stays', async () => {
    await fill('#text', 'Hi');
    const before = [await textOf('#triangles'), await textOf('#command')];
    await fill('[aria-label="Bevel, exactly"]', '9');
    assert.match(await textOf('#notes-bevel .error'), /--bevel 9 is too much/);
    assert.equal(await page.locator('#setting-bevel').getAttribute('aria-invalid'), 'true');
    assert.deepEqual([await textOf('#triangles'), await textOf('#command')], before);
    await photograph('error');
    await page.locator('#setting-bevel').press('Home');
    await settled();
    assert.equal(await page.locator('.error').count(), 0);
    assert.match(await textOf('#command'), /--bevel 0 /);
});

test("a dropped font is used, a bad one changes nothing, and a variable font's axes have sliders", async () => {
    await press('Title');
    await drop(woff2Of('DancingScript-Regular.otf'));
    await commandHolds('--font ./DancingScript-Regular.woff2');
    await download('STL');

    const before = await textOf('#command');
    writeFileSync(join(scratch, 'bad.ttf'), 'This is no font.');
    await drop(join(scratch, 'bad.ttf'));
    assert.match(await textOf('#notes-font .error'), /^bad.ttf: /);
    assert.equal(await textOf('#command'), before);

    copyFileSync(fontPath('Inter.var.ttf'), join(scratch, "Ada's font.ttf"));
    await page.locator('#file').setInputFiles(join(scratch, "Ada's font.ttf"));
    await page.getByRole('slider', { name: 'Weight' }).press('End');
    await commandHolds('--axis wght=900');
    await download('STL');
});

test('a dropped SVG takes the place of the text', async () => {
    await openLink('#v=2&preset=title&text=Hi&font=lobster&depth=2');
    writeFileSync(join(scratch, 'ring.svg'), ringSvg);
    await drop(join(scratch, 'ring.svg'));
    await commandHolds('--svg ./ring.svg');
    assert.equal(await textOf('#size'), '40 × 20 × 2 mm');
    assert.ok(Math.abs(volumeOf(trianglesOfStl(await download('STL'))) - 1200) < 1);
    await press('Back to text');
    assert.match(await textOf('#command'), /^glyphmesh Hi /);
});

test('the address brings the design back', async () => {
    await press('Stencil');
    await fill('#text', 'A&B=#1%\n+');
    await page.waitForURL(/text=A%26B/);
    const [address, command] = [new URL(page.url()), await textOf('#command')];
    await openLink('');
    assert.notEqual(await textOf('#command'), command);
    await openLink(address.hash);
    assert.equal(await textOf('#command'), command);
});

test('a link says what it has lost', async () => {
    await openLink('#v=1&preset=title&text=a&font-file=Mine.otf&sparkle=3&quality=2');
    assert.match(await textOf('#notes-text'), /Mine\.otf.*sparkle/);
    assert.ok(await page.locator('#notes-quality .error').isVisible());
    await openLink('#v=99&text=a');
    assert.match(await textOf('#notes-text'), /newer version/);
});

test("it fits a phone's width, and Tab reaches every control", async () => {
    await page.locator('details').evaluate((details) => details.removeAttribute('open'));
    await page.setViewportSize({ width: 360, height: 740 });
    await press('Keychain');
    await page.evaluate(() => scrollTo(0, 0));
    await photograph('phone');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const controls = page.locator(':is(button, input, select, textarea, summary, canvas, a):visible');
    await controls.first().focus();
    for (const control of await controls.all()) {
        assert.ok(await control.evaluate((element) => element === document.activeElement));
        await page.keyboard.press('Tab');
        if (await page.locator('#command:focus').count()) await page.keyboard.press('Tab');
    }
    await photograph('phone-end');
});
