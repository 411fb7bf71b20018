import { isFlood, type Card, type CardId, type Edition } from '../edition/edition.ts';
import { cardOf } from '../edition/lookup.ts';
import { ROUNDS } from '../edition/printed.ts';
import type { Draft } from './draft.ts';
import type { UnseenFloods } from './state.ts';

/** `unseen` is the bottom of a deck that began with three piles of `pileSize` cards. */
export function countUnseenFloods(
  edition: Edition,
  unseen: readonly CardId[],
  pileSize: number,
): UnseenFloods {
  const byPile = Array<number>(ROUNDS).fill(0);
  const byShade = { light: 0, moderate: 0, dark: 0 };
  const seen = pileSize * ROUNDS - unseen.length;
  unseen.forEach((id, index) => {
    const card = cardOf(edition, id);
    if (!isFlood(card)) return;
    const pile = Math.floor((seen + index) / pileSize);
    byPile[pile] = (byPile[pile] ?? 0) + 1;
    byShade[card.shade]++;
  });
  return { byPile, byShade };
}

/** Replaces the deck, of which the table knows the top `known` cards. */
export function setDeck({ state }: Draft, deck: readonly CardId[], known: number): void {
  state.secrets = { ...state.secrets, deck };
  state.foreseen = deck.slice(0, known);
  state.unseenFloods = countUnseenFloods(state.edition, deck.slice(known), state.players.length);
}

export function takeTopCard(draft: Draft): Card {
  const { state } = draft;
  const top = state.secrets.deck[0];
  if (top === undefined) throw new Error('The deck has one card a turn');
  state.drawn = [...state.drawn, top];
  setDeck(draft, state.secrets.deck.slice(1), Math.max(0, state.foreseen.length - 1));
  return cardOf(state.edition, top);
}
