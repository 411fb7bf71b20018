import type { ReactElement } from 'react';
import { frontOf } from '../fronts.ts';
import { Announcer } from './Announcer.tsx';
import { WithGame } from './WithGame.tsx';

export function GameScreen({ id }: { id: string }): ReactElement {
  return (
    <WithGame id={id}>
      {({ rules, game }) => {
        const { OpenGame } = frontOf(rules.id);
        return (
          <>
            <OpenGame game={game} />
            <Announcer rules={rules} game={game} />
          </>
        );
      }}
    </WithGame>
  );
}
