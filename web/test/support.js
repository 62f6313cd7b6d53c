import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** Holds the command-line tool and libglyphmesh.so. */
export const nativeBuild = process.env.GLYPHMESH_BUILD ?? join(root, 'build');

export const scratch = mkdtempSync(join(tmpdir(), 'glyphmesh-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const fontPath = (name) => join(root, 'fonts', name);
export const emojiPath = join(root, 'web/node_modules/twemoji-colr-font/twemoji.woff2');
export const fontBytes = (name) => readFileSync(fontPath(name));

/** Returns what it prints. */
export const run = (program, words, options) => execFileSync(program, words, { stdio: 'pipe', ...options }).toString();

/** A new folder outside the checkout, where the packed package is installed. */
export function projectWithPackage() {
    const cwd = join(scratch, 'user');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    const tarball = run('npm', ['pack', '--silent', '--pack-destination', scratch], { cwd: join(root, 'web') }).trim();
    run('npm', ['install', '--offline', join(scratch, tarball)], { cwd });
    return cwd;
}

/** A font as Google's encoder packs it. Returns the path. */
export function woff2Of(name) {
    const copy = join(scratch, basename(name));
    copyFileSync(fontPath(name), copy);
    run('woff2_compress', [copy]);
    return copy.replace(/\.\w+$/, '.woff2');
}

/** A ring, 40 by 20 mm, with a hole of 20 by 10. */
export const ringSvg = `<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="20mm" viewBox="0 0 40 20">
<path fill-rule="evenodd" d="M0 0H40V20H0ZM10 5H30V15H10Z"/></svg>`;

export function trianglesOfMesh({ positions, indices }) {
    const corner = (at) => [...positions.subarray(3 * indices[at], 3 * indices[at] + 3)];
    return Array.from({ length: indices.length / 3 }, (_, index) => [0, 1, 2].map((at) => corner(3 * index + at)));
}

export function trianglesOfStl(file) {
    const corner = (at) => [0, 4, 8].map((axis) => file.readFloatLE(at + axis));
    return Array.from({ length: file.readUInt32LE(80) }, (_, index) =>
        [12, 24, 36].map((at) => corner(84 + 50 * index + at)),
    );
}

/** Whether each edge is used once in each direction. */
export function isWatertight(triangles) {
    const edges = triangles.flatMap((corners) => corners.map((from, at) => [from, corners[(at + 1) % 3]]));
    const keys = new Set(edges.map(([from, to]) => `${from} ${to}`));
    return edges.length > 0 && keys.size === edges.length && edges.every(([from, to]) => keys.has(`${to} ${from}`));
}

export function volumeOf(triangles) {
    const determinant = ([[a, b, c], [d, e, f], [g, h, i]]) =>
        a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
    return triangles.reduce((sum, corners) => sum + determinant(corners) / 6, 0);
}
