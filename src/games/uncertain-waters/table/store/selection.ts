import * as v from 'valibot';
import { positionOf } from '../../../../shell/saves/model/played.ts';
import { currentGame } from '../../play.ts';
import { ROLES } from '../../rules/edition/edition.ts';
import { DIE_FACES } from '../../rules/engine/state.ts';
import { wholeNumber } from '../../../../kit/files/schema.ts';
import { stateOf, type Game } from '../../rules/record/game.ts';
import { dismissNotice } from '../../../../kit/controls/notices.ts';
import { createTabStore } from '../../../../kit/controls/tab-state.ts';

/** The steps that a player may skip. Skipping is no move: the engine closes a step only when a later one is done. */
export const STAGES = ['move', 'adapt', 'give'] as const;
export type Stage = (typeof STAGES)[number];

const cardCount = wholeNumber(0, 1000);
const giftSchema = v.object({ to: v.picklist(ROLES), peso: cardCount, power: cardCount });

export type Gift = Readonly<v.InferOutput<typeof giftSchema>>;

const selectionSchema = v.partial(
  v.object({
    stage: v.picklist(STAGES),
    /** The last thing done was to skip ahead to `stage`, so that is what Undo takes back. */
    skipped: v.boolean(),
    /** The other players are listed, to be given cards. */
    giving: v.boolean(),
    /** A flood's sums were asked for. */
    sums: v.boolean(),
    usingPrivilege: v.boolean(),
    floodSeen: v.boolean(),
    /** End turn was pressed, and the table asks whether that was meant. */
    endingTurn: v.boolean(),
    space: v.number(),
    /** The location that a swap would move. */
    from: v.number(),
    roles: v.array(v.picklist(ROLES)),
    tile: v.string(),
    strategy: v.string(),
    /** The strategy that the adviser would buy, once the player stands on this space. */
    advised: v.object({ space: v.number(), strategy: v.string() }),
    /** The faces of real dice, as far as they have been tapped in. */
    dice: v.array(v.nullable(v.picklist(DIE_FACES))),
    order: v.array(v.string()),
    gift: giftSchema,
    /** A space that was tapped only to look at it. */
    inspected: v.number(),
  }),
);

/** What is picked on screen and not yet confirmed. */
export type Selection = Readonly<v.InferOutput<typeof selectionSchema>>;

const heldSchema = v.object({ position: v.string(), selection: selectionSchema });

const NOTHING: Selection = {};

/** Kept for the tab's lifetime, so that a reload in the middle of a choice loses none of it. */
const useHeld = createTabStore('selection', heldSchema, { position: '', selection: NOTHING });

/** A selection holds for one position, and lapses when the game moves on, from this tab or another. */
export function useSelection(game: Game): Selection {
  return useHeld(({ position, selection }) => (position === positionOf(game) ? selection : NOTHING));
}

export function currentSelection(): Selection {
  const game = currentGame();
  const { position, selection } = useHeld.getState();
  return game && position === positionOf(game) ? selection : NOTHING;
}

export function setSelection(selection: Selection): void {
  const game = currentGame();
  if (!game) return;
  // Play has gone on, so the last refusal is old news.
  dismissNotice();
  useHeld.setState({ position: positionOf(game), selection });
}

export function select(change: Selection): void {
  setSelection({ ...currentSelection(), inspected: undefined, ...change });
}

/** Does nothing before the card is settled, as when the last turn's steps were still on screen. */
export function goToStage(stage: Stage): void {
  const game = currentGame();
  if (game && STAGES.some((open) => open === stateOf(game).phase))
    setSelection({
      stage,
      floodSeen: true,
      skipped: stage !== stateOf(game).phase,
      giving: stage === 'give',
    });
}
