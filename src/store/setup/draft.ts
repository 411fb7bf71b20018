import { create } from 'zustand';
import { DIFFICULTIES, type Difficulty } from '../../edition/difficulty.ts';
import { ROLES, type Edition, type RoleId, type SpaceId } from '../../edition/edition.ts';
import { createSeed, type GameCode } from '../../edition/game-code.ts';
import { philippines } from '../../edition/philippines.ts';
import { isRoleCount, MAX_ROLES, MIN_ROLES, type RoleCount } from '../../edition/printed.ts';
import type { Town } from '../../edition/towns/town.ts';
import type { Seating } from '../../engine/opening.ts';
import { dealLayout, startingSpaces, type Layout } from '../../engine/setup.ts';
import { freshRandom, freshStamp } from '../../platform/ids.ts';
import { gameFromSetup, type GameOptions, type Seat, type Seats } from '../../record/game.ts';
import { beginGame } from '../session.ts';

/** The setup screen's choices. They outlive the screen, so going back loses none. */
export interface SetupDraft {
  readonly edition: Edition;
  readonly town: Town | null;
  /** In seating order, the Mayor first. */
  readonly roles: readonly RoleId[];
  readonly seats: Seats;
  readonly starts: Readonly<Partial<Record<RoleId, SpaceId>>>;
  readonly difficulty: Difficulty;
  readonly seed: string;
  /** The code that was typed in or came with a scenario. It fixes the number of roles. */
  readonly sharedCode: GameCode | null;
  readonly options: GameOptions;
}

const DEFAULT_ROLES: readonly RoleId[] = ['mayor', 'drr-officer', 'farmer', 'young-person'];

export const useSetupDraft = create<SetupDraft>(() => ({
  edition: philippines,
  town: null,
  roles: DEFAULT_ROLES,
  seats: {},
  starts: {},
  difficulty: DIFFICULTIES.standard,
  seed: createSeed(freshRandom),
  sharedCode: null,
  options: {},
}));

export const changeDraft = useSetupDraft.setState;

/** Null while the roles chosen are too few, or not as many as a shared code needs. */
export function readyRoleCount({ roles: { length }, sharedCode }: SetupDraft): RoleCount | null {
  return isRoleCount(length) && length === (sharedCode?.roles ?? length) ? length : null;
}

export function codeOf(draft: SetupDraft): GameCode {
  const { difficulty, seed, sharedCode } = draft;
  return { roles: sharedCode?.roles ?? readyRoleCount(draft) ?? MIN_ROLES, difficulty, seed };
}

export function layoutOf(draft: SetupDraft): Layout {
  return dealLayout(draft.edition, draft.town, codeOf(draft));
}

/** Each role with its starting space, and the spaces that it could choose. */
export function seatingOf(draft: SetupDraft, { locations }: Layout): (Seating & { choices: SpaceId[] })[] {
  return draft.roles.map((role) => {
    const choices = startingSpaces(draft.edition, draft.town, locations, role);
    return { role, choices, space: choices.find((space) => space === draft.starts[role]) ?? choices[0] ?? 0 };
  });
}

export function toggleRole(role: RoleId): void {
  changeDraft(({ roles }) => ({
    roles: roles.includes(role) ? roles.filter((other) => other !== role) : [...roles, role],
  }));
}

/** The Mayor keeps the first seat. */
export function seatEarlier(role: RoleId): void {
  changeDraft(({ roles }) => {
    const seat = roles.indexOf(role);
    const others = roles.filter((other) => other !== role);
    return seat > 1 ? { roles: [...others.slice(0, seat - 1), role, ...others.slice(seat - 1)] } : {};
  });
}

export function changeSeat(role: RoleId, change: Partial<Seat>): void {
  changeDraft(({ seats }) => ({ seats: { ...seats, [role]: { name: '', ...seats[role], ...change } } }));
}

/** Adds or drops roles at the end until there are `count`. */
export function setRoleCount(count: number): void {
  changeDraft(({ roles }) => ({
    roles: [...new Set([...roles, ...ROLES])].slice(0, Math.min(count, MAX_ROLES)),
  }));
}

export function adoptCode(code: GameCode): void {
  changeDraft({ difficulty: code.difficulty, seed: code.seed, sharedCode: code });
  setRoleCount(code.roles);
}

export function dealAgain(): void {
  changeDraft({ seed: createSeed(freshRandom), sharedCode: null });
}

export async function startDraftedGame(): Promise<void> {
  const draft = useSetupDraft.getState();
  const { edition, town, options } = draft;
  const players = seatingOf(draft, layoutOf(draft));
  const seats = Object.fromEntries(
    draft.roles.map((role) => [role, { ...draft.seats[role], name: draft.seats[role]?.name.trim() ?? '' }]),
  );
  await beginGame(
    gameFromSetup(freshStamp(), { edition, town, code: codeOf(draft), players }, { seats, options }),
  );
  dealAgain();
}
