// Serves folders on localhost, and starts a browser: Chromium, or with BROWSER=firefox Debian's Firefox.
import { readdir, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { chromium, firefox } from 'playwright-core';
import { run, scratch } from './support.js';

const onPath = (program) => run('sh', ['-c', `command -v ${program}`]).trim();

const isFirefox = process.env.BROWSER === 'firefox';
const downloadsPath = join(scratch, 'downloads');

export async function launch() {
    const browser = await (isFirefox
        ? firefox.launch({
              channel: 'moz-firefox',
              executablePath: onPath('firefox-esr'),
              downloadsPath,
              headless: !process.env.DISPLAY,
          })
        : chromium.launch({
              executablePath: process.env.CHROMIUM ?? onPath('chromium'),
              args: ['--enable-unsafe-swiftshader', '--disable-quic'],
          }));
    after(() => browser.close());
    return browser;
}

/** The folder's one file, unless it is one of those that Firefox makes on the way: empty, or under a random name. */
async function finishedFile() {
    const [name, ...others] = await readdir(downloadsPath).catch(() => []);
    if (!name || others.length > 0 || /\.part$|[A-Z]/.test(name)) return undefined;
    const file = await readFile(join(downloadsPath, name)).catch(() => undefined);
    return file?.length > 0 ? { name, file } : undefined;
}

/** Playwright hears nothing of a Blob that Firefox saves, so this waits for a file that stays as it is. */
async function nextFileOfFirefox() {
    let before;
    for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(100)) {
        const saved = await finishedFile();
        if (saved && saved.name === before?.name && saved.file.equals(before.file)) {
            await rm(join(downloadsPath, saved.name));
            return saved;
        }
        before = saved;
    }
    throw new Error('nothing was saved');
}

export async function nextDownload(page) {
    if (isFirefox) return nextFileOfFirefox();
    const saved = await page.waitForEvent('download');
    return { name: saved.suggestedFilename(), file: await readFile(await saved.path()) };
}

/** Gathers the page's errors, and each request that is not for `site`. */
export function watchForFaults(page, site) {
    const faults = [];
    // Firefox drops a table of Open Sans when it shows the font's name, and reports that as an error.
    const isHarmless = (message) => /^(kern: Too large subtable|Table discarded) /.test(message);
    page.on('pageerror', ({ message }) => isHarmless(message) || faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.context().on('request', (request) => {
        const address = request.url();
        if (!address.includes(site) && !address.startsWith('data:')) faults.push(`loaded ${address}`);
    });
    return faults;
}

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** `requested` lists the paths so far. `stall(path)` holds back its answers, until the function that it returns is called. */
export async function serve(folder) {
    const stalls = new Map();
    const requested = [];
    const server = createServer(async (request, response) => {
        const path = new URL(request.url, 'http://localhost').pathname.slice(1) || 'index.html';
        requested.push(path);
        await stalls.get(path);
        const file = await readFile(join(folder, path)).catch(() => undefined);
        response.writeHead(file ? 200 : 404, { 'content-type': types[extname(path)] ?? 'application/octet-stream' });
        response.end(file);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    after(() => server.close().closeAllConnections());
    function stall(path) {
        let release;
        stalls.set(path, new Promise((resolve) => (release = resolve)));
        return release;
    }
    return { site: `http://127.0.0.1:${server.address().port}/`, requested, stall };
}
