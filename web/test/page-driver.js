// Opens build-web/, and uses it as a person would. With $SCREENSHOTS, a folder, `photograph` saves pictures.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { afterEach } from 'node:test';
import { launch, nextDownload, serve, watchForFaults } from './browser.js';
import { nativeBuild, root, run, scratch } from './support.js';

export const { site, requested, stall } = await serve(join(root, 'build-web'));

export const desktop = { width: 1280, height: 800 };
export const phone = { width: 360, height: 740 };

// Without a graphics card, each frame costs by its pixels.
const deviceScaleFactor = process.env.SCREENSHOTS ? 1 : 0.25;
export const page = await (await launch()).newPage({ viewport: desktop, deviceScaleFactor });
page.setDefaultTimeout(Number(process.env.TIMEOUT ?? 120_000));
const faults = watchForFaults(page, site);
afterEach(() => assert.deepEqual(faults.splice(0), []));

// The page's command lines are run here, as if in the repository's root.
for (const folder of ['fonts', 'web']) symlinkSync(join(root, folder), join(scratch, folder));

export const textOf = (selector) => page.locator(selector).textContent();
export const button = (name) => page.getByRole('button', { name, exact: true });
export const box = (name, within = page) => within.getByRole('textbox', { name, exact: true });
export const item = (name) => page.getByRole('listitem', { name, exact: true });
export const settled = () => page.locator('#stage[aria-busy=false]').waitFor({ state: 'attached' });

/** Errors and warnings. */
export const notes = () => page.locator('#notes li:not(.hint) span').allTextContents();
export const noteHolding = (words) => page.locator('#notes li', { hasText: words }).waitFor();

export async function fill(name, value, within = page) {
    await box(name, within).fill(String(value));
    await settled();
}

/** A real click would wait for two frames of the view, which are slow here. */
export async function press(target) {
    const pressed = typeof target === 'string' ? button(target) : target;
    assert.ok(await pressed.isEnabled());
    await pressed.dispatchEvent('click');
    await settled();
}

export async function unfold(summary, within = page) {
    await within
        .locator('summary', { hasText: summary })
        .first()
        .evaluate(({ parentElement }) => (parentElement.open = true));
}

export async function setOther(search, set) {
    await unfold('All other settings');
    await page.getByRole('searchbox').fill(search);
    await set(page.locator('#other-settings'));
    await settled();
}

export async function load(hash = '') {
    await page.goto('about:blank');
    await page.goto(site + hash);
    await settled();
}

/** Within the page, which is much quicker than loading it again. */
export async function openLink(hash) {
    if (!page.url().startsWith(site)) return load(hash);
    await page.evaluate((hash) => {
        history.replaceState(null, '', '#elsewhere');
        const opened = new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true }));
        location.hash = hash;
        return opened;
    }, hash);
    await settled();
}

/** A preset as it first is. */
export async function start(preset) {
    await openLink('');
    await press(preset);
}

/** Once the address has caught up with the last edit. */
export async function currentLink() {
    await page.waitForFunction(() => !sessionStorage.getItem('glyphmesh-pending-link'), null, { polling: 50 });
    return page.evaluate(() => location.hash);
}

export async function goBack() {
    await page.evaluate(() => {
        history.back();
        return new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true }));
    });
    await settled();
}

export function saveInScratch(name, content) {
    writeFileSync(join(scratch, name), content);
    return join(scratch, name);
}

export async function startDrop(path) {
    const file = { name: basename(path), base64: readFileSync(path, 'base64') };
    await page.evaluate(({ name, base64 }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, file);
}

export async function drop(path) {
    await startDrop(path);
    await settled();
}

export const downloadButton = (format) => page.locator('#downloads button', { hasText: format });

/** The file that is saved once `click` is done. */
export async function savedBy(click) {
    const [saved] = await Promise.all([nextDownload(page), click()]);
    return saved;
}

/** Checks that the command line on the page, run by a shell, makes the same file. */
export async function download(format) {
    const { name, file } = await savedBy(() => press(downloadButton(format)));
    const env = { ...process.env, PATH: nativeBuild + delimiter + process.env.PATH };
    const command = await textOf('#command');
    run('sh', ['-c', command], { cwd: scratch, env });
    assert.ok(file.equals(readFileSync(join(scratch, name))), command);
    return file;
}

export async function photograph(name) {
    if (!process.env.SCREENSHOTS) return;
    for (const [size, viewport] of Object.entries({ phone, desktop })) {
        await page.setViewportSize(viewport);
        await page.evaluate(() => [window, document.querySelector('main')].forEach((part) => void part.scrollTo(0, 0)));
        await page.waitForTimeout(700);
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${size}.png`) });
    }
}

/** The view's next frame, 96 pixels square, after `key` is pressed on it. Each pixel is red, green, blue and alpha. */
export function frameAfter(key) {
    return page.locator('#view').evaluate(async (view, key) => {
        view.dispatchEvent(new KeyboardEvent('keydown', { key }));
        await new Promise(requestAnimationFrame);
        const copy = new OffscreenCanvas(96, 96).getContext('2d');
        copy.drawImage(view, 0, 0, 96, 96);
        const { data } = copy.getImageData(0, 0, 96, 96);
        return Array.from({ length: 96 * 96 }, (_, at) => [...data.subarray(4 * at, 4 * at + 4)]);
    }, key);
}
