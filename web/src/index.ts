export { type ErrorCode, GlyphmeshError } from './error.js';
export { Mesher } from './mesher.js';
export type { ElementSettings, Length, Settings } from './settings.generated.js';
export type * from './types.js';
export { parts } from './types.js';
