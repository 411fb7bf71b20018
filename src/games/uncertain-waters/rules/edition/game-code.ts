import { Problem } from '../../../../kit/files/problem.ts';
import {
  DIFFICULTIES,
  floodCount,
  MAX_FLOODS,
  MIN_FLOODS,
  presetOf,
  PRESETS,
  type Difficulty,
  type Preset,
} from './difficulty.ts';
import { isRoleCount, type RoleCount } from './printed.ts';

/** All that a deal depends on, besides the edition and the town. */
export interface GameCode {
  readonly roles: RoleCount;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

/** No I, L, O, U or Z, which are misread. A prime size lets the check catch any one slip or swap. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXY';
const LOOKALIKES: Readonly<Record<string, string>> = { I: '1', L: '1', O: '0', U: 'V', Z: '2' };
const SEED_LENGTH = 5;
const PRESET_LETTERS: Readonly<Record<Preset, string>> = {
  gentle: 'G',
  standard: 'S',
  hard: 'H',
  extreme: 'X',
};
const CUSTOM_LETTER = 'C';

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

export function formatCode({ roles, difficulty, seed }: GameCode): string {
  const preset = presetOf(difficulty);
  const { light, moderate, dark } = difficulty;
  const level = preset ? PRESET_LETTERS[preset] : `${CUSTOM_LETTER}${light}${moderate}${dark}`;
  const body = `${roles}${level}${seed}`;
  return (body + checkCharacter(body)).replace(/(.{4})(?=.)/g, '$1-');
}

function parseDifficulty(level: string): Difficulty | null {
  const preset = PRESETS.find((name) => PRESET_LETTERS[name] === level);
  if (preset) return DIFFICULTIES[preset];
  const difficulty = { light: Number(level[1]), moderate: Number(level[2]), dark: Number(level[3]) };
  const floods = floodCount(difficulty);
  return floods >= MIN_FLOODS && floods <= MAX_FLOODS ? difficulty : null;
}

/** Letter case, spaces, dashes and lookalike letters make no difference. */
export function parseCode(typed: string): GameCode {
  const code = typed
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/[ILOUZ]/g, (letter) => LOOKALIKES[letter] ?? letter);
  const seedStart = code[1] === CUSTOM_LETTER ? 5 : 2;
  const expected = seedStart + SEED_LENGTH + 1;
  if (code.length !== expected) throw new Problem('code.length', { expected, found: code.length });

  const body = code.slice(0, -1);
  const roles = Number(code[0]);
  const difficulty = parseDifficulty(code.slice(1, seedStart));
  const checks = /^[\dA-Y]+$/.test(body) && code.endsWith(checkCharacter(body));
  if (!checks || !isRoleCount(roles) || !difficulty) throw new Problem('code.mistyped');
  return { roles, difficulty, seed: body.slice(seedStart) };
}
