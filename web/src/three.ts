export { type GeometryRanges, toBufferGeometry } from './buffer-geometry.js';
export { FontLoader } from './font-loader.js';
export { TextGeometry, type TextGeometryParameters } from './text-geometry.js';
