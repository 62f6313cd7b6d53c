import { test } from 'node:test';
import * as d from './page-driver.js';

test('x', async () => {
    await d.load();
    for (const p of (process.env.P ?? 'Title,Keychain,Stamp,Stencil,Carved sign,Door sign,Coin,Cake topper,Mug').split(
        ',',
    )) {
        const t = Date.now();
        await d.press(p);
        console.log(
            p,
            Date.now() - t,
            await d.textOf('#size'),
            await d.textOf('#parts'),
            await d.page.locator('#notes li').allTextContents(),
        );
        console.log(await d.textOf('#command'));
        await d.photograph(p.replace(' ', ''));
    }
});
