import type { ReactElement } from 'react';
import { strategyOf } from '../../rules/edition/lookup.ts';
import { mustBeOpen } from '../../rules/engine/checks.ts';
import { placeName } from '../../rules/narration/names.ts';
import { describeRefusal } from '../../rules/narration/refusals.ts';
import { goToStage, select } from '../store/selection.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { RealLife } from '../../teaching/rulebook/RealLife.tsx';
import { StrategyMenu } from '../StrategyMenu.tsx';
import { useTable } from '../table-context.ts';
import { Ask, ConfirmButton, MainButton } from './Ask.tsx';
import { CardStrip } from './DrawnCard.tsx';
import { PrivilegeButton } from './PrivilegeButton.tsx';
import { purchaseLabel } from './purchase-label.ts';

export function AdaptPrompt(): ReactElement {
  const t = useT();
  const { view, player, selection } = useTable();
  const closed = mustBeOpen(view, player.space);
  const skip = (): void => goToStage('give');
  const place = placeName(player.space, view.locations[player.space]);
  const picked = selection.strategy === undefined ? undefined : strategyOf(view.edition, selection.strategy);
  const actions = closed ? (
    <MainButton onClick={skip}>{t('do.continue')}</MainButton>
  ) : (
    <>
      <Button once aria-keyshortcuts="s" onClick={skip}>
        {t('do.skip')}
      </Button>
      <ConfirmButton>{picked ? t.say(purchaseLabel(picked)) : t('do.pick-strategy')}</ConfirmButton>
    </>
  );

  return (
    <Ask
      question={closed ? t.say(describeRefusal(closed, view)) : t('ask.adapt', { place })}
      aside={<PrivilegeButton />}
      actions={actions}
    >
      <StrategyMenu
        view={view}
        role={player.role}
        picked={selection.strategy}
        onPick={(strategy) => select({ strategy })}
      />
      {picked ? <RealLife strategy={picked} compact /> : <CardStrip />}
    </Ask>
  );
}
