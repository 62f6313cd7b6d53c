/** By glyphmesh_status, from 1. */
const statusCodes = [
    'bad-argument',
    'bad-setting',
    'bad-font',
    'bad-outline',
    'too-large',
    'out-of-memory',
    'no-room',
    'cannot-write',
] as const;

/** After "stopped", which is how exhausted memory ends a call, the mesher refuses all work: create another. */
export type ErrorCode = (typeof statusCodes)[number] | 'stopped';

export class GlyphmeshError extends Error {
    override readonly name = 'GlyphmeshError';

    /** The name of the option at fault, or "". */
    readonly setting: string;
    /** The element at fault: 0 for the call's source or the whole, 1 for `and[0]`. */
    readonly element: number;

    constructor(
        readonly code: ErrorCode,
        message: string,
        { setting = '', element = 0, ...options }: { setting?: string; element?: number } & ErrorOptions = {},
    ) {
        super(message, options);
        this.setting = setting;
        this.element = element;
    }
}

export function codeOf(status: number): ErrorCode {
    return statusCodes[status - 1] ?? 'bad-argument';
}
