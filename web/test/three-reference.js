// What three.js makes of a font by itself.
import assert from 'node:assert/strict';
import { register } from 'node:module';
import { Font } from 'three/addons/loaders/FontLoader.js';
import { fontBytes } from './support.js';

// Its TTFLoader imports opentype.js from another host. It gets the installed package instead.
const hook = `export const resolve = (name, context, next) => next(name.startsWith('https:') ? 'opentype.js' : name, context);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);
const { TTFLoader } = await import('three/addons/loaders/TTFLoader.js');

export function theirFont(name) {
    return new Font(new TTFLoader().parse(new Uint8Array(fontBytes(name)).buffer));
}

export function boundsOf(geometry) {
    geometry.computeBoundingBox();
    return [...geometry.boundingBox.min, ...geometry.boundingBox.max];
}

/** three.js rounds each advance and point to a thousandth of the size, and cuts a sharp corner's mitre shorter. */
export function assertSameBounds(ours, theirs, text, parameters) {
    const { size = 100, bevelEnabled, bevelSize = 8, bevelOffset = 0 } = parameters;
    const across = size * 0.0005 * (text.length + 4) + (bevelEnabled ? 0.6 * (bevelSize + bevelOffset) : 0);
    const agree = ours.every((bound, at) => Math.abs(bound - theirs[at]) <= (at % 3 === 2 ? size * 1e-6 : across));
    assert.ok(agree, `${JSON.stringify([text, parameters])}:\n${ours}\n${theirs}`);
}
