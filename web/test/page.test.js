// What can go wrong on the page: slips, files, slow work and small screens.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { Color } from 'three';
import { assertLengths, boundsOfPoints, countHolesThrough, read3mf, readGlb, sizeOf } from './files.js';
import {
    box,
    button,
    currentLink,
    desktop,
    download,
    downloadButton,
    drop,
    fill,
    frameAfter,
    goBack,
    load,
    noteHolding,
    notes,
    openLink,
    page,
    phone,
    photograph,
    press,
    requested,
    savedBy,
    saveInScratch,
    setOther,
    settled,
    stall,
    start,
    startDrop,
    textOf,
    unfold,
} from './page-driver.js';
import { fontBytes, fontPath, ringSvg, scratch, trianglesOfStl, woff2Of } from './support.js';

const downloadStl = async () => trianglesOfStl(await download('STL'));
const canDownload = () => downloadButton('3MF').isEnabled();

async function reload() {
    await page.reload();
    await settled();
}

async function chooseFont(name) {
    await unfold('Font');
    await button(name).dispatchEvent('click');
}

function isOnScreen(locator) {
    return locator.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isUppermost = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        return isUppermost && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    });
}

test('with no link it shows a mesh, which keys turn, and loads no more than that needs', async () => {
    await load();
    const [first, second] = [await frameAfter('ArrowLeft'), await frameAfter('ArrowLeft')];
    const cover = first.filter(([, , , alpha]) => alpha > 200).length / first.length;
    assert.ok(cover > 0.01 && cover < 0.8, `the mesh covers ${cover}`);
    assert.notDeepEqual(first, second);
    const large = new Set(requested.filter((path) => /^fonts|wasm$/.test(path)));
    assert.deepEqual([...large].sort(), ['fonts/lobster.otf', 'glyphmesh.wasm']);
});

test("a font's request that stalls holds up no other edit, and a download waits for it", async () => {
    const releases = [stall('fonts/DejaVuSerif.ttf'), stall('fonts/OpenSans-Regular.ttf')];
    await chooseFont('DejaVu Serif');
    await page.locator('#status', { hasText: 'Loading DejaVu Serif' }).waitFor({ state: 'attached' });
    await downloadButton('GLB').dispatchEvent('click');
    await chooseFont('Lobster');
    await fill('Text', 'Next');
    assert.match(await textOf('#command'), /^glyphmesh Next --font fonts\/lobster.otf/);

    await chooseFont('Open Sans');
    const { name, file } = await savedBy(async () => {
        await downloadButton('STL').dispatchEvent('click');
        assert.match(await textOf('#status'), /STL is saved when it is ready/);
        for (const release of releases) release();
    });
    assert.equal(name, 'next.stl');
    assert.match(await textOf('#command'), /OpenSans-Regular/);
    assert.ok(file.equals(await download('STL')));
});

test('after an error nothing can be saved, and the reason is beside the buttons', async () => {
    await start('Keychain');
    await fill('Relief', 0.1);
    await fill('Text', 'Maria');
    assert.equal(await canDownload(), false);
    assert.match(await textOf('footer .error'), /^“Bevel” 0.2 is too much .* “Relief” 0.2\./);
    assert.ok(await isOnScreen(page.locator('footer .error')));
    assert.deepEqual([await textOf('#size'), await textOf('#command')], ['–', '']);
    await photograph('error');
    await press('Show');
    const focused = await page.evaluate(() => [document.activeElement.id, document.activeElement.ariaInvalid]);
    assert.deepEqual(focused, ['setting-bevel', 'true']);
    await fill('Relief', 1);
    assertLengths(sizeOf(read3mf(await download('3MF')).triangles), [70, undefined, 3.4]);
});

test('a click during a build saves what the controls say', async () => {
    await start('Keychain');
    const { name, file } = await savedBy(() =>
        box('Text').evaluate((text) => {
            text.value = 'Ines';
            text.dispatchEvent(new Event('input'));
            document.querySelector('#downloads button').click();
        }),
    );
    assert.equal(name, 'ines.3mf');
    assert.ok(file.equals(await download('3MF')));
});

test('a click while a file is being checked waits for it, and is called off if the file is refused', async () => {
    await start('Title');
    async function clickWhileChecking(path) {
        const release = stall('worker.js');
        await startDrop(path);
        await downloadButton('STL').dispatchEvent('click');
        const status = await textOf('#status');
        release();
        assert.match(status, /^Opening .*otf… The STL is saved when it is ready/);
        await settled();
    }
    const { file } = await savedBy(() =>
        clickWhileChecking(saveInScratch('late.otf', fontBytes('DancingScript-Regular.otf'))),
    );
    assert.match(await textOf('#command'), /--font .\/late.otf/);
    assert.ok(file.equals(await download('STL')));

    await clickWhileChecking(saveInScratch('empty.otf', ''));
    assert.match(String(await notes()), /^“empty.otf” cannot be used/);
    assert.equal(await textOf('#status'), '');
});

test('1,5 is one and a half, and 4-5 gets a message', async () => {
    await start('Keychain');
    await box('Relief').clear();
    await box('Relief').pressSequentially('1,5');
    await settled();
    assertLengths(sizeOf(await downloadStl()), [70, undefined, 2.4 + 1.5]);
    await fill('Hole', '4-5');
    assert.deepEqual(await notes(), ['“Hole” takes a number such as 1.5, and “4-5” is not one.']);
    assert.equal(await canDownload(), false);
    await fill('Hole', '4');
    assert.equal(countHolesThrough(await downloadStl()), 1);
    await fill('Length', '6');
    assert.match(String(await notes()), /no room for the letters/);
});

test("a dropped font's weight outlasts a reload and a link, and the link names its files", async () => {
    await start('Title');
    const path = saveInScratch("Ada's font.ttf", fontBytes('Inter.var.ttf'));
    await drop(path);
    await fill('Weight', 800);
    const file = await download('STL');
    await page.evaluate(() =>
        Object.assign(navigator.clipboard, { writeText: async (text) => (window.copied = text) }),
    );
    await press('Copy link');
    await noteHolding("send “Ada's font.ttf” with it");
    const { hash } = new URL(await page.evaluate(() => window.copied));
    await reload();
    await drop(path);
    assert.ok(file.equals(await download('STL')));

    // As for someone else, who has no such file yet.
    await openLink('');
    await press('Forget the files that this design does not use');
    await button('Forget the files that this design does not use').waitFor({ state: 'detached' });
    await load(hash);
    await fill('Depth', 4.0);
    assert.match(String(await notes()), /needs the file “Ada's font.ttf”/);
    assert.equal(await canDownload(), false);
    await drop(path);
    assert.equal(await box('Weight').inputValue(), '800');
    assert.ok(file.equals(await download('STL')));
});

test('a logo and fonts all stay, also through a reload and Back', async () => {
    await start('Keychain');
    await drop(saveInScratch('ring.svg', ringSvg));
    await drop(woff2Of('DancingScript-Regular.otf'));
    const file = await download('3MF');
    assert.match(await textOf('#command'), /--font .\/DancingScript-Regular.woff2 .* --svg .\/ring.svg/);
    await reload();
    assert.ok(file.equals(await download('3MF')));
    await drop(saveInScratch('same-ring.svg', ringSvg));
    assert.equal(await page.locator('#items > li').count(), 2);

    const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        unfold('Font').then(() => button('Open a font file…').click()),
    ]);
    await chooser.setFiles(fontPath('DejaVuSerif.ttf'));
    await page.locator('#command', { hasText: './DejaVuSerif.ttf' }).waitFor({ state: 'attached' });
    assert.match(await textOf('.font-picker'), /DejaVuSerif.ttf.*DancingScript-Regular.woff2/);
    await goBack();
    assert.ok(file.equals(await download('3MF')));
});

test('Undo and Back restore what a preset has reset', async () => {
    await start('Keychain');
    await fill('Text', 'Noor');
    await fill('Margin', 5);
    const command = await textOf('#command');
    for (const [preset, restore] of [
        ['Keychain', () => press('Undo')],
        ['Keychain', goBack],
        ['Coin', () => page.keyboard.press('Control+z').then(settled)],
        ['Stamp', goBack],
    ]) {
        await press(preset);
        assert.notEqual(await textOf('#command'), command);
        assert.equal(await box('Text').inputValue(), 'Noor');
        await restore();
        assert.equal(await textOf('#command'), command);
    }
    await press('Undo');
    await press('Redo');
    assert.equal(await textOf('#command'), command);
});

test('letters from another font get a note that names both', async () => {
    await start('Keychain');
    await fill('Text', 'Maria');
    await drop(saveInScratch('no-latin.ttf', fontBytes('NotoSansThai-Regular.ttf')));
    assert.deepEqual(await notes(), ['“no-latin.ttf” lacks “M”, “a”, “r” and “i”, so “DejaVu Sans” is used there.']);
    await download('SVG');
});

test('emoji work, and for Japanese there is advice that can be followed', async () => {
    await start('Keychain');
    assert.ok(!requested.includes('fonts/twemoji.woff2'));
    await fill('Text', 'Pizza 🍕❤️');
    await photograph('emoji');
    const { colours, triangles } = read3mf(await download('3MF'));
    assert.ok(colours.length >= 5);
    assertLengths(sizeOf(await downloadStl()), sizeOf(triangles));
    assert.doesNotMatch(String(await notes()), /lacks|cannot draw/);

    await fill('Text', '日本語');
    assert.match(String(await notes()), /cannot draw “日”, “本” and “語”.* Open a font file that can/);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Open a font…').click()]);
    await chooser.setFiles(fontPath('NotoSansCJK-Subset.otf'));
    await page.locator('#command', { hasText: 'NotoSansCJK' }).waitFor({ state: 'attached' });
    assert.deepEqual(await notes(), []);
});

test('lines do not run into each other', async () => {
    for (const preset of ['Stamp', 'Title', 'Carved sign']) {
        await start(preset);
        for (const text of ['Happy\nBirthday', 'gypsy\nÅÉÖ']) {
            await fill('Text', text);
            // Each loop of the letters' layer. Some height between the first and the last must be free of them.
            const letters = String(await download('SVG')).split('<g id="cut"')[0];
            const loops = [...letters.matchAll(/M([^Z]+)Z/g)].map(([, path]) =>
                boundsOfPoints(path.split('L').map((point) => point.split(' ').map(Number))),
            );
            const { low, high } = boundsOfPoints(loops.flatMap((loop) => [loop.low, loop.high]));
            const heights = Array.from(
                { length: 100 },
                (_, step) => low[1] + (high[1] - low[1]) * (0.35 + 0.003 * step),
            );
            const isFree = (y) => loops.every((loop) => y < loop.low[1] || y > loop.high[1]);
            assert.ok(heights.some(isFree), `${preset}: ${text}`);
        }
    }
});

test('5,000 characters get a message, and their build can be superseded', async () => {
    await start('Keychain');
    await fill('Text', 'The quick brown fox. '.repeat(240).slice(0, 5000));
    assert.match(String(await notes()), /5,000 characters/);
    await fill('Length', 2000);
    const workers = [];
    page.on('worker', (worker) => workers.push(worker));
    await button('Make it anyway').dispatchEvent('click');
    await page.locator('#status', { hasText: 'Making it' }).waitFor({ state: 'attached' });
    await page.evaluate(() => {
        window.counts = [];
        const figure = document.querySelector('#triangles');
        new MutationObserver(() => window.counts.push(figure.textContent)).observe(figure, {
            characterData: true,
            subtree: true,
        });
    });
    await fill('Text', 'Al');
    assert.deepEqual(await page.evaluate(() => window.counts), [await textOf('#triangles')]);
    assert.equal(workers.length, 1, 'a new worker took over');
    assert.equal((await downloadStl()).length.toLocaleString('en'), await textOf('#triangles'));
});

test('a long sentence wraps', async () => {
    const sentence = 'You do not have to be mad to work here, but a cup of strong coffee certainly helps';
    for (const [preset, width] of [
        ['Mug', 80],
        ['Carved sign', 220],
    ]) {
        await start(preset);
        await fill('Text', sentence);
        await photograph(`wrapped-${width}`);
        const [across, up] = sizeOf(await downloadStl());
        const command = await textOf('#command');
        assert.equal(/'([^']+)'/.exec(command)[1].replaceAll('\n', ' '), sentence);
        assert.ok(across <= width + 0.05 && up > width / 2, `${across} by ${up}`);
        assert.ok(Number(/--size ([\d.]+)/.exec(command)[1]) > width / 15, command);
    }
});

test('a font that is cut off, or no font, is refused when it is opened', async () => {
    await start('Title');
    const command = await textOf('#command');
    const font = fontBytes('OpenSans-Regular.ttf');
    await drop(saveInScratch('cut.ttf', font.subarray(0, font.length * 0.9)));
    assert.deepEqual(await notes(), ['“cut.ttf” cannot be used: the font file is cut short.']);
    await drop(saveInScratch('bad.svg', '<svg'));
    assert.match(String(await notes()), /^“bad.svg” cannot be used: /);
    assert.equal(await textOf('#command'), command);
    assert.doesNotMatch(await textOf('.font-picker'), /cut.ttf/);
});

test('the view has the colours of the GLB, and no others', async () => {
    const hueOf = (colour) => colour.getHSL({}, 'srgb').h * 360;
    const isNear = (a, b) => Math.abs(((a - b + 540) % 360) - 180) < 16;
    const withContour = () =>
        setOther('plate shape', (found) => found.getByLabel('Plate shape').selectOption('contour'));
    for (const prepare of [
        () => start('Title').then(withContour),
        () => start('Stamp'),
        () => openLink('#v=1&preset=stamp&text=Ex&font=pagella&size=18&plate='),
    ]) {
        await prepare();
        const { materials } = readGlb(await download('GLB'));
        const saved = materials.map(({ baseColorFactor: [r, g, b] }) => hueOf(new Color(r, g, b)));
        const solid = (await frameAfter('ArrowLeft')).filter(([, , , alpha]) => alpha === 255);
        const seen = solid.map(([r, g, b]) => hueOf(new Color().setRGB(r / 255, g / 255, b / 255, 'srgb')));
        const shares = saved.map((hue) => seen.filter((each) => isNear(each, hue)).length / seen.length);
        assert.ok(
            shares.length === 2 && shares.every((share) => share > 0.03) && shares[0] + shares[1] > 0.75,
            `${saved}: ${shares}`,
        );
        assert.ok(
            materials.every(({ metallicFactor, roughnessFactor }) => metallicFactor === 0 && roughnessFactor === 0.5),
        );
    }
});

test('messages name the controls, and only those that the user has touched', async () => {
    await start('Carved sign');
    for (const format of ['3MF', 'STL', 'SVG', 'DXF', 'OBJ']) {
        await download(format);
        assert.deepEqual(await notes(), [], format);
    }
    await start('Door sign');
    await setOther('bevel steps', (found) => box('Bevel steps', found).fill('2'));
    assert.deepEqual(await notes(), ['“Bevel steps” 2 has no effect without “Bevel”.']);
    await setOther('inlay', (found) => found.getByLabel('Inlay', { exact: true }).dispatchEvent('click'));
    await press(downloadButton('STL'));
    await noteHolding('Nothing was saved. “Inlay” makes two bodies');
});

test('an edit just before a reload is kept, and an empty text has a note', async () => {
    await start('Title');
    await currentLink();
    const reloaded = page.waitForEvent('load');
    await box('Text').evaluate((text) => {
        text.value = 'Last word';
        text.dispatchEvent(new Event('input'));
        location.reload();
    });
    await reloaded;
    await settled();
    assert.equal(await box('Text').inputValue(), 'Last word');
    await fill('Text', ' ');
    assert.deepEqual(await notes(), ['There is nothing to make yet. Type a text, or add a logo.']);
    assert.equal(await canDownload(), false);
});

test("text stays text: what is typed, what a link holds, and a file's name", async () => {
    await start('Title');
    for (const text of ['--help', '-', `it's "$(touch x)" \\\n<b>!*`]) {
        await fill('Text', text);
        await download('SVG');
    }
    await drop(saveInScratch('<b>"$(touch x)".otf', fontBytes('lobster.otf')));
    await drop(saveInScratch('<b>`touch x`.svg', ringSvg));
    await fill('Text', '--size');
    await download('SVG');
    assert.equal(await page.locator('b').count(), 0);
    await openLink(
        '#v=2&preset=<b>&<b>=<b>&colour=<b>&text=<b>&font-file=<b>&axis=<b>=<b>&add=hole&.side=<b>&__proto__=1',
    );
    await noteHolding('cannot be “<b>”');
    assert.equal(await page.locator('b').count(), 0);
    assert.ok(!readdirSync(scratch).includes('x'));
});

test('in a browser that stores nothing, files still work, and a note says what will be lost', async () => {
    await page.addInitScript(() => {
        const refuse = () => {
            throw new DOMException('refused', 'SecurityError');
        };
        for (const name of location.search === '?no-storage' ? ['indexedDB', 'sessionStorage'] : []) {
            Object.defineProperty(window, name, { get: refuse });
        }
    });
    await load('?no-storage');
    await drop(saveInScratch('mine.otf', fontBytes('lobster.otf')));
    await noteHolding('will not keep “mine.otf”');
    await fill('Text', 'Still here');
    await download('GLB');
});

test('on a phone the notes are on the screen, the model clears the figures, and Tab reaches every control', async () => {
    await page.setViewportSize(phone);
    await load();
    await press('Keychain');
    await fill('Relief', 0.1);
    for (const top of [0, 10_000]) {
        await page.evaluate((top) => scrollTo(0, top), top);
        for (const selector of ['#notes .error', '#downloads', '#size', '#view']) {
            assert.ok(await isOnScreen(page.locator(selector)), selector);
        }
    }
    await fill('Relief', 1);
    const [view, figures] = [await page.locator('#view').boundingBox(), await page.locator('dl').boundingBox()];
    assert.ok(view.y + view.height <= figures.y + 0.5);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    const controls = page.locator(':is(button:enabled, input, select, textarea, summary, canvas, a):visible');
    await controls.first().focus();
    for (const control of await controls.all()) {
        assert.ok(
            await control.evaluate((element) => element === document.activeElement),
            await control.evaluate((element) => element.outerHTML),
        );
        await page.keyboard.press('Tab');
    }
    await page.setViewportSize(desktop);
});
