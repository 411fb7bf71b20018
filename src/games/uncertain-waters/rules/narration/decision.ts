/** The turn as a short chain of questions, for a team's phones or a room's hands. Every option is legal. */

import { sameJson } from '../../../../kit/files/values.ts';
import { signed } from '../../../../kit/numbers/numbers.ts';
import { listOf, message, type Message } from '../../../../kit/words/message.ts';
import type { SpaceId } from '../edition/edition.ts';
import { cardOf, strategyOf } from '../edition/lookup.ts';
import { legalMovesOf } from '../engine/legal-moves.ts';
import { countConditions, tokensAfterAdding } from '../engine/locations.ts';
import type { Move, MoveOf } from '../engine/moves.ts';
import type { Decision } from '../../../../shell/game.ts';
import { costOf, impactOf } from '../engine/offers.ts';
import { activePlayer, currentCard, decidingRole, outcomeOf, privilegeOf } from '../engine/queries.ts';
import type { Choice, PublicView } from '../engine/state.ts';
import type { GameOptions } from '../record/game.ts';
import {
  cardEffect,
  cardName,
  currencyAmount,
  locationName,
  placeName,
  privilegeText,
  purseAmount,
  roleName,
  strategyName,
} from './names.ts';
import './words.ts';
import '../../words.ts';

type Option = Decision<Move>['options'][number];

function asking(view: PublicView, question: Message, options: readonly Option[]): Decision<Move> {
  return { seat: decidingRole(view), question, options };
}

function playing(label: Message, ...moves: Move[]): Option {
  return { label, moves };
}

/** An option that only narrows the question. There is none if nothing lies behind it. */
function leadingTo(label: Message, next: Decision<Move>): Option[] {
  return next.options.length > 0 ? [{ label, moves: [], next }] : [];
}

function placeAt({ locations }: PublicView, space: SpaceId): Message {
  const location = locations[space];
  return location
    ? message('vote.place', { space, name: locationName(location), tokens: location.tokens })
    : placeName(space, null);
}

/** Asks first for what `groupOf` tells apart, and then for the space. */
function thenWhere<Made extends Move>(
  view: PublicView,
  moves: readonly Made[],
  groupOf: (move: Made) => Message,
  spaceOf: (move: Made) => SpaceId,
): Option[] {
  const groups = [...new Map(moves.map((move) => [JSON.stringify(groupOf(move)), groupOf(move)])).values()];
  return groups.flatMap((group) => {
    const here = new Map(
      moves.filter((move) => sameJson(groupOf(move), group)).map((move) => [spaceOf(move), move]),
    );
    return leadingTo(
      group,
      asking(
        view,
        message('vote.where'),
        [...here].map(([space, move]) => playing(placeAt(view, space), move)),
      ),
    );
  });
}

function privilege(view: PublicView): Option[] {
  const options = [
    ...legalMovesOf(view, 'protect').map((move) => playing(placeAt(view, move.space), move)),
    ...thenWhere(
      view,
      legalMovesOf(view, 'relocate'),
      ({ role }) => roleName(role),
      ({ space }) => space,
    ),
    ...thenWhere(
      view,
      legalMovesOf(view, 'swap'),
      ({ from }) => placeAt(view, from),
      ({ to }) => to,
    ),
  ];
  return leadingTo(
    message('vote.privilege'),
    asking(view, privilegeText(privilegeOf(view, activePlayer(view))), options),
  );
}

function gifts(view: PublicView, type: 'give' | 'distribute'): Option[] {
  return legalMovesOf(view, type).map((move) =>
    playing(message('vote.gift', { amount: currencyAmount(move.currency, 1), who: roleName(move.to) }), move),
  );
}

function ending(view: PublicView): Option[] {
  const giving = leadingTo(message('vote.give'), asking(view, message('vote.to-whom'), gifts(view, 'give')));
  return [...giving, ...privilege(view), playing(message('vote.end-turn'), { type: 'end-turn' })];
}

function adapting(view: PublicView): Decision<Move> {
  const player = activePlayer(view);
  const here = view.locations[player.space];
  const purchases = legalMovesOf(view, 'adapt').map((move) => {
    const strategy = strategyOf(view.edition, move.strategy);
    const tokens = {
      before: here?.tokens ?? 0,
      after: here ? tokensAfterAdding(here, impactOf(view, strategy)) : 0,
    };
    return playing(
      message('vote.buy', {
        strategy: strategyName(strategy),
        cost: purseAmount(costOf(view, player, strategy), 'free'),
        ...tokens,
      }),
      move,
    );
  });
  const question =
    purchases.length > 0
      ? message('vote.what-to-buy', { place: placeName(player.space, here) })
      : message('vote.what-next');
  return asking(view, question, [...purchases, ...ending(view)]);
}

function cardChoice(view: PublicView, choice: Exclude<Choice, 'roll'>): Option[] {
  const { edition, spares } = view;
  switch (choice) {
    case 'grant':
      return legalMovesOf(view, choice).map((move) => playing(placeAt(view, move.space), move));
    case 'distribute':
      return gifts(view, choice);
    case 'develop': {
      const nameOf = ({ tile }: MoveOf<'develop'>): Message =>
        message(`location.${spares.find(({ id }) => id === tile)?.type ?? 'residential'}`);
      return thenWhere(view, legalMovesOf(view, choice), nameOf, ({ space }) => space);
    }
    case 'karaoke':
      return thenWhere(
        view,
        legalMovesOf(view, choice),
        ({ guests }) => message('vote.named', { names: listOf(guests.map(roleName)) }),
        ({ space }) => space,
      );
    case 'forecast':
      return legalMovesOf(view, choice).map((move) =>
        playing(
          message('vote.named', { names: listOf(move.order.map((id) => cardName(cardOf(edition, id)))) }),
          move,
        ),
      );
  }
}

/** Null at the ending, and while real dice are to be rolled. */
export function decisionIn(
  view: PublicView,
  { options }: { readonly options: GameOptions },
): Decision<Move> | null {
  const { phase, choice } = view;
  const card = currentCard(view);
  if (phase === 'over' || (choice === 'roll' && options.realDice)) return null;
  if (!card)
    return asking(view, message('vote.your-turn'), [playing(message('vote.draw'), { type: 'draw' })]);
  if (choice) {
    const question = message('vote.card', { card: cardName(card), effect: cardEffect(card) });
    return asking(
      view,
      question,
      choice === 'roll' ? [playing(message('vote.roll'), { type: 'roll' })] : cardChoice(view, choice),
    );
  }
  const walks = legalMovesOf(view, 'move').map((move) => playing(placeAt(view, move.space), move));
  if (walks.length === 0) return adapting(view);
  const stay = message('vote.stay', { place: placeAt(view, activePlayer(view).space) });
  return asking(view, message('vote.where-to'), [
    ...leadingTo(stay, adapting(view)),
    ...walks,
    ...privilege(view),
  ]);
}

export function glanceAt(view: PublicView, seat: string | null): Message[] {
  const own = view.players.find(({ role }) => role === seat);
  const card = currentCard(view);
  const band = outcomeOf(view);
  const now = { turn: view.turnsPlayed + 1, turns: view.turnCount, who: roleName(activePlayer(view).role) };
  return [
    band
      ? message(`ending.${band}`)
      : message(card ? 'glance.turn-and-card' : 'glance.turn', { ...now, card: card ? cardName(card) : '' }),
    message('glance.town', { ...countConditions(view.locations), development: signed(view.development) }),
    ...(own && !band ? [message('glance.own', { amount: purseAmount(own) })] : []),
  ];
}
