import type { ReactElement } from 'react';
import { stateOf } from '../rules/record/game.ts';
import { Facilitated } from '../../../shell/lesson/Facilitated.tsx';
import { Ending } from './ending/Ending.tsx';
import { Announcer } from './Announcer.tsx';
import { TableScreen } from './TableScreen.tsx';
import { WithGame } from '../../../shell/saves/WithGame.tsx';

export function GameScreen({ id }: { id: string }): ReactElement {
  return (
    <WithGame id={id}>
      {(game) => (
        <Facilitated game={game}>
          {stateOf(game).phase === 'over' ? <Ending game={game} /> : <TableScreen game={game} />}
          <Announcer game={game} />
        </Facilitated>
      )}
    </WithGame>
  );
}
