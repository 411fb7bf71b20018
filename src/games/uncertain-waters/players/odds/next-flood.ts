/** The exact chances of the next flood: which it is, whether it comes, and how many dice it rolls. */

import { ARROWS, isFlood, SHADES, type Edition, type FloodCard } from '../../rules/edition/edition.ts';
import { climateOf } from '../../rules/edition/lookup.ts';
import type { PublicView } from '../../rules/engine/state.ts';
import { nextClimate } from '../../rules/engine/turn.ts';
import type { DiceChances } from './damage.ts';
import {
  drawsLeft,
  knownCards,
  unseenActions,
  unseenFloodCount,
  unseenFloodsOf,
  unseenPiles,
} from './unseen.ts';

export interface NextFlood {
  /** Each card that it may be. The chances add up to 1. */
  readonly cards: readonly { readonly card: FloodCard; readonly chance: number }[];
  /** Which card it is has no bearing on its dice, since its own arrow moves the climate afterwards. */
  readonly dice: DiceChances;
}

/** One way that the action cards before the flood can have gone. */
interface Course {
  readonly climate: string;
  /** How many unseen action cards with an up arrow are left. */
  readonly ups: number;
  readonly chance: number;
}

/** Draws one more of the `actions` unseen action cards. Courses that meet are merged. */
function afterAnAction(edition: Edition, courses: readonly Course[], actions: number): Course[] {
  const merged = new Map<string, Course>();
  for (const course of courses) {
    for (const arrow of ARROWS) {
      const cards = arrow === 'up' ? course.ups : actions - course.ups;
      if (cards === 0) continue;
      const climate = nextClimate(climateOf(edition, course.climate), arrow);
      const ups = arrow === 'up' ? course.ups - 1 : course.ups;
      const key = `${ups} ${climate}`;
      const chance = (merged.get(key)?.chance ?? 0) + (course.chance * cards) / actions;
      merged.set(key, { climate, ups, chance });
    }
  }
  return [...merged.values()];
}

/** Sums over where the first unseen flood lies and over the arrows of the cards above it. */
function diceOfFirstUnseen(view: PublicView, climate: string): DiceChances {
  const actions = unseenActions(view);
  const dice = { one: 0, two: 0 };
  let actionsLeft = actions.length;
  let courses = [{ climate, ups: actions.filter(({ arrow }) => arrow === 'up').length, chance: 1 }];
  let notYet = 1;
  for (const { ahead, cards, floods } of unseenPiles(view)) {
    for (let depth = 0; depth < cards && ahead + depth < drawsLeft(view) && notYet > 0; depth++) {
      const now = floods / (cards - depth);
      for (const course of courses) {
        dice[climateOf(view.edition, course.climate).dice === 1 ? 'one' : 'two'] +=
          notYet * now * course.chance;
      }
      notYet *= 1 - now;
      courses = afterAnAction(view.edition, courses, actionsLeft--);
    }
  }
  return dice;
}

function firstUnseen(view: PublicView, climate: string): NextFlood | null {
  const dice = diceOfFirstUnseen(view, climate);
  if (dice.one + dice.two === 0) return null;
  const cards = SHADES.flatMap((shade) => {
    const ofShade = view.unseenFloods.byShade[shade] / unseenFloodCount(view);
    const candidates = ofShade > 0 ? unseenFloodsOf(view, shade) : [];
    return candidates.map((card) => ({ card, chance: ofShade / candidates.length }));
  });
  return { cards, dice };
}

/** Null when no flood can come before the game ends. A flood that waits for its roll is the next one. */
export function nextFlood(view: PublicView): NextFlood | null {
  const { edition } = view;
  let climate = view.climate;
  for (const card of knownCards(view)) {
    const position = climateOf(edition, climate);
    if (isFlood(card)) {
      return {
        cards: [{ card, chance: 1 }],
        dice: position.dice === 1 ? { one: 1, two: 0 } : { one: 0, two: 1 },
      };
    }
    climate = nextClimate(position, card.arrow);
  }
  return firstUnseen(view, climate);
}
