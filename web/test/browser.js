// Serves folders on localhost, and starts a browser: Chromium, or with BROWSER=firefox Debian's Firefox.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { run } from './support.js';

const onPath = (program) => run('sh', ['-c', `command -v ${program}`]).trim();

export async function launch() {
    const browser = await (process.env.BROWSER === 'firefox'
        ? firefox.launch({
              channel: 'moz-firefox',
              executablePath: onPath('firefox-esr'),
              headless: !process.env.DISPLAY,
          })
        : chromium.launch({
              executablePath: process.env.CHROMIUM ?? onPath('chromium'),
              args: ['--enable-unsafe-swiftshader', '--disable-quic'],
          }));
    after(() => browser.close());
    return browser;
}

/** Gathers the page's errors, and each request that is not for `site`. */
export function watchForFaults(page, site) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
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
