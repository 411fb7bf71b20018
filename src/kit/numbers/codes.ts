/** Short codes that people read aloud and type. */

/** No I, L, O, U or Z, which are misread. A prime size lets the check catch any one slip or swap. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXY';

const LOOKALIKES: Readonly<Record<string, string>> = { I: '1', L: '1', O: '0', U: 'V', Z: '2' };

export const SEED_LENGTH = 5;

function checkCharacter(body: string): string {
  let sum = 0;
  for (let at = 0; at < body.length; at++) sum += (at + 1) * CODE_ALPHABET.indexOf(body.charAt(at));
  return CODE_ALPHABET.charAt(sum % CODE_ALPHABET.length);
}

/** `random` returns numbers from 0 up to 1. */
export function createSeed(random: () => number): string {
  const character = (): string => CODE_ALPHABET.charAt(Math.floor(random() * CODE_ALPHABET.length));
  return Array.from({ length: SEED_LENGTH }, character).join('');
}

/** The body with its check character, in groups of four. */
export function writeCode(body: string): string {
  return (body + checkCharacter(body)).replace(/(.{4})(?=.)/g, '$1-');
}

/** Letter case, spaces, dashes and lookalike letters make no difference. */
export function bareCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/[ILOUZ]/g, (letter) => LOOKALIKES[letter] ?? letter);
}

export function passesCheck(bare: string): boolean {
  return /^[\dA-Y]+$/.test(bare) && bare.endsWith(checkCharacter(bare.slice(0, -1)));
}
