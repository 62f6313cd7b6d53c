// Numbers and lengths: as people type them, as a design holds them, and as the page shows them.

export type Unit = 'mm' | 'in';

const millimetresPer: Record<string, number> = { mm: 1, cm: 10, m: 1000, in: 25.4, '"': 25.4, pt: 25.4 / 72 };

const decimal = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const storedNumber = new RegExp(`^${decimal}$`, 'i');
const storedLength = new RegExp(`^(${decimal})(mm|cm|m|in|pt)?$`, 'i');

/** To six digits, which is what the mesher keeps. */
export function stored(number: number): string {
    return String(Number(number.toPrecision(6)));
}

/** Of a design's value. Undefined if it is unset or no number. */
export function numberIn(value: string | undefined): number | undefined {
    return storedNumber.test(value ?? '') ? Number(value) : undefined;
}

/** The same for a length, in millimetres. */
export function lengthIn(value: string | undefined): number | undefined {
    const [, number, unit = 'mm'] = storedLength.exec(value ?? '') ?? [];
    return number === undefined ? undefined : Number(number) * millimetresPer[unit.toLowerCase()];
}

/** Takes 1.5, 1,5 and 1 1/2. It refuses 1,500, which is one and a half to some people and 1500 to others. */
export function typedNumber(typed: string): number | undefined {
    const text = typed.trim().replace('−', '-');
    if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
    const [, sign, whole = '0', above, below] = /^(-?)(?:(\d+) +)?(\d+)\/([1-9]\d*)$/.exec(text) ?? [];
    if (above) return (sign ? -1 : 1) * (Number(whole) + Number(above) / Number(below));
    const number = numberIn(text.replace(',', '.'));
    return Number.isFinite(number) ? number : undefined;
}

/** In millimetres. `unit` holds unless one is typed. */
export function typedLength(typed: string, unit: Unit): number | undefined {
    const [, digits = '', ownUnit = unit] = /^(.*?)(mm|cm|m|in|pt|")?$/.exec(typed.trim().toLowerCase()) ?? [];
    const number = typedNumber(digits);
    return number === undefined ? undefined : number * millimetresPer[ownUnit];
}

/** Without its unit. */
export function shownLength(millimetres: number, unit: Unit, digits = 3): string {
    const length = millimetres / millimetresPer[unit];
    return String(Math.abs(length) >= 10 ** digits ? Math.round(length) : Number(length.toPrecision(digits)));
}
