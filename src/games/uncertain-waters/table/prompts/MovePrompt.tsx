import { useDeferredValue, type ReactElement } from 'react';
import { whyNotNow } from '../../rules/engine/legality.ts';
import { walkingRange } from '../../rules/engine/routes.ts';
import { placeName } from '../../rules/narration/names.ts';
import { describeRefusal } from '../../rules/narration/refusals.ts';
import { standingAt } from '../store/preview.ts';
import { goToStage } from '../store/selection.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { StrategyMenu } from '../StrategyMenu.tsx';
import { useTable } from '../table-context.ts';
import { Ask, ConfirmButton, MainButton } from './Ask.tsx';
import { ChosenPlace } from './ChosenPlace.tsx';
import { DrawnCard } from './DrawnCard.tsx';
import { PrivilegeButton } from './PrivilegeButton.tsx';

export function MovePrompt(): ReactElement {
  const t = useT();
  const { view, player, preview, targets } = useTable();
  const stay = (): void => goToStage('adapt');
  const { space, route } = preview;
  // The tapped space and its road are painted first.
  const menuAt = useDeferredValue(space);

  if (space !== undefined && route) {
    const actions = (
      <>
        <Button once aria-keyshortcuts="s" onClick={stay}>
          {t('do.stay')}
        </Button>
        <ConfirmButton>{t('do.move', { roads: route.length - 1 })}</ConfirmButton>
      </>
    );
    return (
      <Ask question={t('ask.move-to', { place: placeName(space, view.locations[space]) })} actions={actions}>
        <p className="hint">{t('table.menu-there')}</p>
        {menuAt !== undefined && <StrategyMenu view={standingAt(view, menuAt)} role={player.role} />}
      </Ask>
    );
  }

  const blocked = whyNotNow(view, 'move');
  const stuck = blocked ? t.say(describeRefusal(blocked, view)) : t('ask.cut-off');
  return (
    <Ask
      question={targets.length > 0 ? t('ask.move') : stuck}
      aside={<PrivilegeButton />}
      actions={
        <MainButton aria-keyshortcuts="n s" onClick={stay}>
          {t('do.stay')}
        </MainButton>
      }
    >
      {targets.length > 0 && (
        <ChosenPlace space={undefined} help={t('table.tap-to-walk', { roads: walkingRange(view, player) })} />
      )}
      <DrawnCard />
    </Ask>
  );
}
