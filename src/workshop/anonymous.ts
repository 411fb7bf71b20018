import { ROLES } from '../edition/edition.ts';
import { clipped } from '../files/text.ts';
import type { Translator } from '../i18n/translator.ts';
import { roleName } from '../narration/names.ts';
import type { Game, GameHistory } from '../record/game.ts';
import { MAX_NOTE_TEXT } from '../record/saved-game.ts';
import { hasGame, MAX_NOTES_LENGTH, type Workshop } from './workshop.ts';

/** A team called "A" must not take the word out of every note. */
const SHORTEST_NAME = 2;

/** A climate workshop speaks of these, and both words are given names too. */
const WEATHER = 'El Niño|La Niña|EL NIÑO|LA NIÑA';

/** In small letters a single word may be no name, as "joy" is not. */
function spellingsOf(name: string): string[] {
  return [name, name.toUpperCase(), ...(name.includes(' ') ? [name.toLowerCase()] : [])];
}

/** Rewrites text with each player's role, in brackets, where their name stood as a whole word. */
function nameRemover(games: readonly Game[], t: Translator): (text: string) => string {
  const roles = new Map(
    games.flatMap(({ seats }) =>
      ROLES.flatMap((role) =>
        spellingsOf(seats[role]?.name.trim() ?? '').map((name) => [name, role] as const),
      ),
    ),
  );
  const names = [...roles.keys()]
    .filter((name) => name.length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length);
  if (names.length === 0) return (text) => text;
  const anyName = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${WEATHER}|${anyName})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) =>
    text.replace(pattern, (all, before: string, name: string) => {
      const role = roles.get(name);
      return role ? `${before}[${t.say(roleName(role))}]` : all;
    });
}

/** The game's own name goes too, since people name games after themselves. */
export function gameWithoutNames(game: Game, t: Translator): Game {
  const remove = nameRemover([game], t);
  const clean = (entries: GameHistory['entries']): GameHistory['entries'] =>
    entries.map((entry) =>
      entry.kind === 'note' ? { ...entry, text: clipped(remove(entry.text), MAX_NOTE_TEXT) } : entry,
    );
  return {
    ...game,
    name: '',
    seats: Object.fromEntries(
      Object.entries(game.seats).map(([role, seat]) => [role, { ...seat, name: '' }]),
    ),
    earlierEntries: clean(game.earlierEntries),
    history: { ...game.history, entries: clean(game.history.entries) },
  };
}

/** The action plan keeps its owners, who were written down in order to be named. */
export function workshopWithoutNames(workshop: Workshop, t: Translator): Workshop {
  const games = workshop.results.filter(hasGame).map(({ game }) => game);
  return {
    ...workshop,
    notes: clipped(nameRemover(games, t)(workshop.notes), MAX_NOTES_LENGTH),
    results: workshop.results.map((result) =>
      hasGame(result) ? { ...result, game: gameWithoutNames(result.game, t) } : result,
    ),
  };
}
