// People keep links. When the format changes, add links here, and leave these as they are.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { areaOf, assertLengths, boundsOfPoints } from './files.js';
import {
    box,
    currentLink,
    download,
    drop,
    fill,
    load,
    notes,
    openLink,
    page,
    press,
    saveInScratch,
    start,
    textOf,
} from './page-driver.js';
import { fontPath, ringSvg, trianglesOfStl, volumeOf } from './support.js';

/** Each preset's link as version 0.1 wrote it, and the measures of the STL that its tool made of that. */
const released = [
    {
        link: '#v=1&preset=title&text=Hello%2C%0Aworld%21&font=lobster&size=20&depth=4&bevel=0.6&bevel-segments=4&quality=48&align=centre&line-spacing=0.75&colour=%23ffc94d',
        low: [0.18, -18.87, -2],
        high: [51.42, 15, 2],
        volume: 2303.65,
        area: 3185.3,
    },
    {
        link: '#v=1&preset=keychain&text=Rosalind&font=lobster&size=18&depth=1.6&bevel=0.2&align=centre&plate-shape=contour&plate-margin=2.5&plate-thickness=2.4&plate-hole=4.5&colour=%23fff6e8&plate-colour=%23e83e6b',
        low: [-9.36, -2.81, -3.2],
        high: [66.22, 16.01, 0.8],
        volume: 3165.4,
        area: 3215.07,
    },
    {
        link: '#v=1&preset=stamp&text=Ex%0ALibris&font=pagella&size=18&depth=2&grow=0.2&draft=15&mirror=&align=centre&line-spacing=0.75&plate-margin=5&plate-thickness=6&plate-radius=3',
        low: [-51.17, -19.69, -7],
        high: [5.34, 18.19, 1],
        volume: 13603.7,
        area: 5991.58,
    },
    {
        link: '#v=1&preset=stencil&text=CARGO%0ABAY+48&font=inter&axis=wght%3D800&size=30&stencil=&align=centre&line-spacing=0.85&letter-spacing=1&bridge-width=1.8&plate-margin=10&plate-thickness=1.2&plate-radius=4',
        low: [-8.58, -41.16, -3],
        high: [124.52, 32.12, -1.8],
        volume: 8807.41,
        area: 16512.16,
    },
    {
        link: '#v=1&preset=sign&text=The+Old%0ABakery&font=pagella&size=50&depth=4&grow=0.6&engrave=&bevel=4&bevel-segments=1&bevel-corners=round&quality=64&align=centre&line-spacing=0.85&plate-margin=18&plate-thickness=8&plate-radius=10&plate-bevel=2.5&colour=%23ffc94d&plate-colour=%2317402f',
        low: [-17.7, -75.55, -10],
        high: [197.6, 54.9, 2],
        volume: 329815.67,
        area: 65105.8,
    },
    {
        link: '#v=1&preset=mug&text=But+first%2C%0Acoffee&font=lobster&fit-width=72&fit-height=55&depth=3&bevel=0.4&bend=41&quality=64&align=centre&anchor=centre&anchor-box=ink&line-spacing=0.85&colour=%23fff3dc',
        low: [-32.52, -22.3, -15.61],
        high: [32.52, 22.3, 1.5],
        volume: 2532.54,
        area: 3807.99,
    },
];

for (const { link, low, high, volume, area } of released) {
    test(`version 1: ${new URLSearchParams(link).get('preset')} has the size and shape that it had`, async () => {
        await openLink(link);
        assert.deepEqual(await notes(), link.includes('preset=mug') ? ['A print would be 8 loose parts.'] : []);
        const file = await download('STL');
        const triangles = trianglesOfStl(file);
        const bounds = boundsOfPoints(triangles.flat());
        assertLengths([...bounds.low, ...bounds.high], [...low, ...high]);
        assertLengths([volumeOf(triangles) / volume, areaOf(triangles) / area], [1, 1], 0.002);

        // An edit writes it in today's version, which must hold the same.
        await press('inches');
        await openLink(await currentLink());
        assert.match(await currentLink(), /^#v=2&/);
        assert.ok(file.equals(await download('STL')));
    });
}

test('version 1: its fonts and axes', async () => {
    await openLink('#v=1&preset=stencil&text=Zo%C3%AB%0Ano.+8&font=inter&axis=wght%3D650&size=12&stencil=&slant=-0.1');
    assert.match(
        await textOf('#command'),
        /^glyphmesh 'Zoë\nno. 8' --font fonts\/Inter.var.ttf --axis wght=650 .*--size 12mm --slant -0.1 .*--stencil/s,
    );
    assert.deepEqual(await notes(), []);
    for (const font of ['lobster', 'pagella', 'dancing-script', 'open-sans', 'dejavu-serif', 'amiri']) {
        await openLink(`#v=1&preset=title&text=a&font=${font}&size=40`);
        assert.deepEqual(await notes(), [], font);
    }
    await openLink('#v=1&preset=title&text=%F0%9F%98%80&font=lobster&size=40');
    assert.match(await textOf('#command'), /--fallback fonts\/DejaVuSans.ttf --size/);
});

// The sizes are those that the page showed when it wrote such links.
test('version 1: the defaults that it was made with', async () => {
    const sizes = {
        'text=Hello&font=lobster&depth=0.5': '2.06 × 0.756 × 0.5 mm',
        'text=Coffee&font=lobster&size=20&plate=&bend=44': '42.8 × 30 × 29.6 mm',
        'text=Al&font=inter&fit-width=60&plate=': '97 × 90.8 × 29.6 mm',
        'text=Al&font=pagella&fit-height=30&size-basis=cap-height': '42.6 × 30 × 5.7 mm',
    };
    for (const [settings, size] of Object.entries(sizes)) {
        await openLink(`#v=1&preset=title&${settings}`);
        assert.equal(await textOf('#size'), size, settings);
    }
    assert.equal(await box('Width').getAttribute('placeholder'), '42.6');
    await fill('Width', 100);
    assert.match(await textOf('#size'), /^100 × .* × 4 mm$/);
});

test('version 1: the files that it names', async () => {
    await openLink('#v=1&preset=title&text=Hi&font=lobster&svg-file=ring.svg&fit-width=80');
    await drop(saveInScratch('ring.svg', ringSvg));
    assert.equal(await textOf('#size'), '80 × 40 × 8 mm');
    await openLink('#v=1&preset=title&text=Hi&font=lobster&svg-file=ring.svg&depth=2&align=centre');
    assert.equal(await textOf('#size'), '40 × 20 × 2 mm');
    assert.ok(Math.abs(volumeOf(trianglesOfStl(await download('STL'))) - 1200) < 1);
    await openLink('#v=1&preset=title&text=Al&font-file=Inter.var.ttf&axis=wght%3D400&fit-width=60&plate=');
    await drop(fontPath('Inter.var.ttf'));
    assert.equal(await textOf('#size'), '97 × 90.8 × 29.6 mm');
    assert.match(await textOf('#command'), /--axis wght=400/);
});

test('version 2', async () => {
    const items = 'text=No.+7&font=inter&axis=wght%3D700&add=hole&.diameter=5&.side=above&add=border&.width=2&.inset=3';
    await load(
        `#v=2&preset=door&unit=in&finished-width=127&finished-height=76.2&depth=1&plate-thickness=2&${items}&end=1`,
    );
    assert.deepEqual([await textOf('#size'), await notes()], ['5 × 3 × 0.118 in', []]);
    assert.equal(await page.locator('#items > li').count(), 3);
});

test('the address brings the design back', async () => {
    await start('Coin');
    await fill('Text 2', 'A&B=#1% +');
    const [link, command] = [await currentLink(), await textOf('#command')];
    await openLink('');
    assert.notEqual(await textOf('#command'), command);
    await openLink(link);
    assert.equal(await textOf('#command'), command);
});

test('a link says what it has lost', async () => {
    await openLink('#v=1&preset=title&text=a&font=comic&sparkle=3&size=20');
    assert.match(String(await notes()), /font=comic.*sparkle=3/);
    await openLink('#v=99&text=a');
    assert.match(String(await notes()), /newer version/);
});

test('a link that is cut short has a note', async () => {
    await start('Keychain');
    const link = await currentLink();
    for (const cut of [link.slice(0, link.indexOf('&font')), link.slice(0, 40), released[1].link.slice(0, 50)]) {
        await openLink(cut.replace(/&font=l\w*$/, ''));
        assert.match(String(await notes()), /cut short/, cut);
    }
});
