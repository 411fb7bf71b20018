import './strategy-menu.css';
import type { ReactElement } from 'react';
import type { RoleId, Strategy } from '../rules/edition/edition.ts';
import { whyNotBuy } from '../rules/engine/legality.ts';
import { tokensAfterAdding } from '../rules/engine/locations.ts';
import { costOf, impactOf, menuOf } from '../rules/engine/offers.ts';
import { activePlayer, playerOf } from '../rules/engine/queries.ts';
import type { Player, PublicView } from '../rules/engine/state.ts';
import { strategyName } from '../rules/narration/names.ts';
import { describeRefusal } from '../rules/narration/refusals.ts';
import { RESILIENT_TOKENS } from '../rules/edition/printed.ts';
import { Amount } from './art/Amount.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import './words.ts';

function Offer({
  view,
  player,
  strategy,
}: {
  view: PublicView;
  player: Player;
  strategy: Strategy;
}): ReactElement {
  const t = useT();
  const refusal = whyNotBuy(view, player, strategy);
  const cost = costOf(view, player, strategy);
  const tokens = player === activePlayer(view) ? impactOf(view, strategy) : strategy.tokens;
  const here = view.locations[player.space];
  const after = here && tokensAfterAdding(here, tokens);
  const change = t(after === RESILIENT_TOKENS ? 'table.change-resilient' : 'table.change', {
    before: here?.tokens ?? 0,
    after: after ?? 0,
  });
  return (
    <>
      <span className="offer-tokens">+{tokens}</span>{' '}
      <span className="offer-text">
        <strong>{t.say(strategyName(strategy))}</strong>{' '}
        <span className="offer-detail">
          {!refusal && change}
          {refusal && ('space' in refusal ? t('table.not-here') : t.say(describeRefusal(refusal, view)))}
        </span>
      </span>{' '}
      {cost.peso + cost.power === 0 ? <strong>{t('amount.free')}</strong> : <Amount purse={cost} hideZero />}
    </>
  );
}

interface StrategyMenuProps {
  readonly view: PublicView;
  readonly role: RoleId;
  readonly picked?: string;
  /** Without it the menu is only shown. */
  readonly onPick?: (strategy: string) => void;
}

/** A role's strategies, priced for where its pawn stands. What is out of reach stays in view and says why. */
export function StrategyMenu({ view, role, picked, onPick }: StrategyMenuProps): ReactElement {
  const player = playerOf(view, role);
  return (
    <ul className="plain-list strategy-menu">
      {menuOf(view, player).map((strategy, index) => {
        const offer = <Offer view={view} player={player} strategy={strategy} />;
        const shared = { className: 'offer', 'data-reach': !whyNotBuy(view, player, strategy) };
        return (
          <li key={strategy.id}>
            {onPick ? (
              <button
                type="button"
                {...shared}
                aria-pressed={strategy.id === picked}
                aria-keyshortcuts={String(index + 1)}
                onClick={() => onPick(strategy.id)}
              >
                {offer}
              </button>
            ) : (
              <div {...shared}>{offer}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
