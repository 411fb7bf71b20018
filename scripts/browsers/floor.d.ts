export const FLOOR: Readonly<Record<'chrome' | 'safari' | 'ios_saf' | 'firefox', string>>;
export const BUILD_TARGET: string[];
