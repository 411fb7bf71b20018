import { type Game, stateOf } from '../../rules/record/game.ts';
import { gameShelf, loadGame } from '../../../../shell/saves/shelf.ts';
import { rules } from '../../rules/index.ts';
import { sameJson } from '../../../../kit/files/values.ts';

/** Enough to find it among rematches, without opening every game on the device. */
const MOST_OPENED = 25;

const dealOf = ({ edition, opening: { deck, seed, script, locations } }: Game): unknown => ({
  edition,
  deck,
  seed,
  script,
  locations,
});

/** The latest game before this one that was really played to its end on the same town, cards and dice. */
export async function earlierTry(game: Game): Promise<Game | null> {
  const candidates = (await gameShelf.list())
    .flatMap(({ id, summary }) => (summary && id !== game.id ? { id, ...summary } : []))
    .filter(({ code, outcome, whatIf }) => code === game.code && outcome !== null && !whatIf)
    .filter(({ id, updatedAt }) => id === game.options.follows || updatedAt < game.updatedAt)
    .sort(
      (a, b) =>
        Number(b.id === game.options.follows) - Number(a.id === game.options.follows) ||
        b.updatedAt - a.updatedAt,
    );
  for (const { id } of candidates.slice(0, MOST_OPENED)) {
    const stored = await loadGame(id).catch(() => null);
    const other = stored?.rules.id === rules.id ? (stored.game as Game) : null;
    const comparable =
      other && other.options.follows !== game.id && stateOf(other).turnCount === stateOf(game).turnCount;
    if (comparable && sameJson(dealOf(other), dealOf(game))) return other;
  }
  return null;
}
