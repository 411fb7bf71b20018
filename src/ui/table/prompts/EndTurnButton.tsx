import { useState, type ReactElement } from 'react';
import { legalMovesOf } from '../../../engine/legal-moves.ts';
import { placeName } from '../../../narration/names.ts';
import { dispatch } from '../../../store/table/play.ts';
import { lastChanceForPrivilege } from '../../../store/table/prompt.ts';
import { goToStage } from '../../../store/table/selection.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { useT } from '../../controls/useT.ts';
import { useTable } from '../table-context.ts';
import { MainButton } from './Ask.tsx';

/** Ending a turn cannot be undone, so it asks once if something would go to waste. */
export function EndTurnButton(): ReactElement {
  const t = useT();
  const { view, player } = useTable();
  const [asking, setAsking] = useState(false);
  const canBuy = legalMovesOf(view, 'adapt').length > 0;
  const lastChance = lastChanceForPrivilege(view);
  const endTurn = (): void => dispatch({ type: 'end-turn' });

  function goBack(): void {
    setAsking(false);
    if (canBuy) goToStage('adapt');
  }

  const answers = (
    <>
      <Button once onClick={goBack}>{t('do.go-back')}</Button>
      <Button once look="primary" data-autofocus onClick={endTurn}>{t('do.end-anyway')}</Button>
    </>
  );
  return (
    <>
      <MainButton onClick={canBuy || lastChance ? () => setAsking(true) : endTurn}>{t('do.end-turn')}</MainButton>
      {asking && (
        <Dialog title={t('ask.end-turn')} actions={answers} onClose={() => setAsking(false)}>
          {canBuy && <p>{t('table.can-still-buy', { place: placeName(player.space, view.locations[player.space]) })}</p>}
          {lastChance && <p>{t('table.privilege-unused')}</p>}
        </Dialog>
      )}
    </>
  );
}
