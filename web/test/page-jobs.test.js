// Each preset's job, done through the controls and judged by the file that is saved.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
    assertLengths,
    boundsOfPoints,
    countHolesThrough,
    partsOf,
    read3mf,
    readGlb,
    sizeOf,
    sizeOfDxf,
    trianglesOfObj,
} from './files.js';
import {
    box,
    button,
    download,
    drop,
    fill,
    item,
    noteHolding,
    notes,
    page,
    photograph,
    press,
    saveInScratch,
    setOther,
    settled,
    start,
    textOf,
    unfold,
} from './page-driver.js';
import { isWatertight, root, trianglesOfStl } from './support.js';

/** The STL, which must be one closed piece of that size. */
async function downloadPiece(size) {
    const triangles = trianglesOfStl(await download('STL'));
    assert.ok(isWatertight(triangles));
    assert.equal(partsOf(triangles).length, 1);
    assertLengths(sizeOf(triangles), size);
    assert.deepEqual([await textOf('#parts'), await notes()], ['1', []]);
    return triangles;
}

async function place(name, side) {
    await unfold(name, item(name));
    await item(name).getByRole('combobox', { name: 'Place' }).selectOption(side);
    await settled();
}

test('each preset asks first for its size, offers its usual file first, and has no complaint', async () => {
    const usual = {
        Title: 'GLB',
        Keychain: '3MF',
        Stamp: 'STL',
        Stencil: 'SVG',
        'Carved sign': 'GLB',
        'Door sign': '3MF',
        Coin: 'STL',
        'Cake topper': 'STL',
        Mug: '3MF',
    };
    for (const [name, format] of Object.entries(usual)) {
        await start(name);
        await photograph(name.replace(' ', '-'));
        assert.equal(await page.locator('main input').first().getAttribute('id'), 'size-width');
        assert.match(await textOf('#downloads button:first-child'), new RegExp(`^Download ${format}`));
        await page
            .locator('#marks text', { hasText: `${await page.locator('#size-width').inputValue()} mm` })
            .first()
            .waitFor();
        await download(format);
        assert.deepEqual(await notes(), [], name);
    }
    assert.equal(await page.locator('#command').isVisible(), false);
});

test('a title with an outline', async () => {
    await start('Title');
    await fill('Width', 150);
    await fill('Text', 'Game Over');
    const plain = readGlb(await download('GLB'));
    assertLengths(sizeOf(plain.triangles), [150, undefined, 4]);
    assert.equal(String(partsOf(plain.triangles).length), await textOf('#parts'));
    await fill('Outline', 2);
    await photograph('outlined');
    const outlined = readGlb(await download('GLB'));
    assertLengths(sizeOf(outlined.triangles), [150, undefined, 4]);
    assert.deepEqual([plain.materials.length, outlined.materials.length], [1, 2]);
    assert.ok(partsOf(trianglesOfObj(await download('OBJ'))).length <= 2, 'the outline holds each word together');
    await fill('Outline', 0);
    assert.equal(await item('Border').count(), 0);
});

test('a keychain of a logo and a name, in inches', async () => {
    await start('Keychain');
    await press('inches');
    await fill('Length', '3 1/2');
    await fill('Text', 'Zoë');
    await drop(saveInScratch('emblem.svg', readFileSync(`${root}docs/images/emblem.svg`)));
    await photograph('logo-keychain');
    assert.match(await textOf('#size'), /^3\.5 × .* in$/);
    const { triangles, colours } = read3mf(await download('3MF'));
    assertLengths(sizeOf(triangles), [88.9]);
    assert.ok(colours.includes('#e83e6b') && colours.includes('#fff6e8') && colours.length > 3, String(colours));
    const piece = await downloadPiece(sizeOf(triangles));
    assert.equal(countHolesThrough(piece), 1);
    await place('Logo', 'above');
    assert.ok(sizeOf(await downloadPiece([88.9]))[1] > 1.5 * sizeOf(piece)[1]);
    await press('Remove Logo');
    assert.equal(read3mf(await download('3MF')).colours.length, 2);
});

test('a stamp', async () => {
    await start('Stamp');
    await fill('Width', 30);
    await fill('Height', '2 cm');
    await fill('Text', 'L');
    const top = (await downloadPiece([30, 20, 8])).flat().filter(([, , z]) => z > 0.99);
    const { low, high } = boundsOfPoints(top);
    const stem = top.filter(([, y]) => y > (low[1] + high[1]) / 2);
    assert.ok(
        boundsOfPoints(stem).high[0] > high[0] - 0.1 && boundsOfPoints(stem).low[0] > low[0] + 1,
        'it is mirrored',
    );
});

test('a stencil', async () => {
    await start('Stencil');
    await fill('Width', 200);
    await fill('Height', 70);
    await fill('Text', 'ROOM 808');
    assert.match(String(await download('SVG')), /^<svg [^>]*width="200(\.00\d*)?mm" height="70(\.00\d*)?mm"/);
    assertLengths(sizeOfDxf(await download('DXF')), [200, 70]);
    await downloadPiece([200, 70, 1.2]);
});

test('a carved sign with a border', async () => {
    await start('Carved sign');
    await fill('Width', 300);
    await fill('Height', 120);
    await fill('Text', 'Rose Cottage');
    await press('Add border');
    const { triangles } = readGlb(await download('GLB'));
    assertLengths(sizeOf(triangles), [300, 120, 12]);
    assert.equal(partsOf(triangles).length, 1);
});

test('a door sign with a second line and four holes', async () => {
    await start('Door sign');
    await fill('Width', 200);
    await fill('Height', 80);
    await fill('Text', 'Dr Okafor');
    assert.equal(countHolesThrough(await downloadPiece([200, 80, 4.2])), 2);
    await press('Add text');
    await fill('Text 2', 'Room 12');
    for (const [name, side] of [
        ['Hole 3', 'left'],
        ['Hole 4', 'right'],
    ]) {
        await press('Add hole');
        await place(name, side);
    }
    await fill('Move up', -2, item('Hole 3'));
    await photograph('four-holes');
    assert.equal(countHolesThrough(await downloadPiece([200, 80, 4.2])), 4);
    assert.deepEqual(read3mf(await download('3MF')).colours, ['#1d3557', '#ffc94d']);
    const withBorder = Number((await textOf('#triangles')).replace(',', ''));
    await press('Remove Border');
    await press('Remove Hole 4');
    const bare = await downloadPiece([200, 80, 4.2]);
    assert.ok(countHolesThrough(bare) === 3 && bare.length < withBorder);
});

test('a coin', async () => {
    await start('Coin');
    await fill('Diameter', 50);
    await fill('Text', '1');
    await fill('Text 2', 'BEST COACH');
    const corners = (await downloadPiece([50, 50, 3])).flat();
    const { low, high } = boundsOfPoints(corners);
    assert.ok(corners.every(([x, y]) => Math.hypot(x - (low[0] + high[0]) / 2, y - (low[1] + high[1]) / 2) < 25.05));
});

test('a cake topper with a second line', async () => {
    await start('Cake topper');
    await fill('Width', 150);
    await fill('Text', 'Mia is');
    await press('Add text');
    await fill('Text 2', '5');
    await fill('Size, in %', 150);
    await photograph('topper-of-two');
    const corners = (await downloadPiece([150, undefined, 3])).flat();
    const { low } = boundsOfPoints(corners);
    assertLengths(sizeOf([corners.filter(([, y]) => y < low[1] + 60)]), [4]);
});

test("a mug's label", async () => {
    await start('Mug');
    await fill('Width round it', 100);
    await fill('Mug’s diameter', 90);
    await fill('Text', 'Best Grandpa');
    assert.equal(read3mf(await download('3MF')).colours.length, 2);
    // The label's middle plane, z = 0, lies 1.8 outside the mug.
    const radius = 45 + 1.8;
    const around = (await downloadPiece([]))
        .flat()
        .map(([x, , z]) => [Math.hypot(x, z + radius), radius * Math.atan2(x, z + radius)]);
    const { low, high } = boundsOfPoints(around);
    assertLengths([low[0], high[0], high[1] - low[1]], [45, 47.4, 100], 0.1);
});

test('thin strokes and loose parts each have a button that mends them', async () => {
    await start('Cake topper');
    await fill('Width', 40);
    await fill('Thinnest stroke', '');
    await fill('Struts', '');
    await noteHolding('thinner than a 0.4 mm nozzle');
    assert.ok(partsOf(trianglesOfStl(await download('STL'))).length > 1);
    await photograph('mends');
    await press('Thicken them');
    await press('Join them');
    await downloadPiece([40]);
});

test('the other settings are found by their words, and colours have pickers', async () => {
    await start('Title');
    await setOther('color bevel', (found) => found.getByLabel('Bevel colour', { exact: true }).fill('#0000ff'));
    assert.deepEqual(await page.locator('#other-settings label').allTextContents(), ['Bevel colour']);
    assert.equal(await page.locator('#setting-bevel-colour').getAttribute('type'), 'color');
    assert.ok(
        readGlb(await download('GLB')).materials.some(({ baseColorFactor }) => String(baseColorFactor) === '0,0,1,1'),
    );
    await setOther('box width', (found) => box('Text box width', found).fill('50'));
    assert.deepEqual(await notes(), ['“Text box width” needs a “Letter size” in place of the finished size.']);
    await setOther('letter size', (found) => box('Letter size', found).fill('10'));
    assert.equal(await box('Width').inputValue(), '');
    assert.match(await textOf('#command'), /--size 10mm/);
    await setOther('', () => {});
    assert.doesNotMatch(await textOf('#other-settings'), /--|`/);
});

test('each font is shown in its own face', async () => {
    await start('Title');
    await unfold('Font');
    const faces = page.locator('.font-picker [aria-pressed]');
    const widths = await faces.evaluateAll((buttons) =>
        Promise.all(
            buttons.map(async ({ style }) => {
                const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
                    font: `50px ${style.fontFamily}`,
                });
                return (await document.fonts.load(pen.font)).length === 1 && pen.measureText('Hamburg').width;
            }),
        ),
    );
    await photograph('fonts');
    assert.ok(widths.length >= 7 && widths.every(Boolean) && new Set(widths).size === widths.length, String(widths));
    await press(button('Amiri'));
    assert.match(await textOf('#command'), /--font fonts\/Amiri-Regular.ttf/);
});
