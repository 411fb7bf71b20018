import './seat-bar.css';
import { Bot } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { RoleId } from '../rules/edition/edition.ts';
import { roleName } from '../rules/narration/names.ts';
import { Amount } from './art/Amount.tsx';
import { Pawn } from './art/Pawn.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { useTable } from './table-context.ts';
import './words.ts';

/** Everyone's currency, always in view: the game is won by giving. */
export const SeatBar = memo(function SeatBar({ onOpen }: { onOpen?: (role: RoleId) => void }): ReactElement {
  const t = useT();
  const { view, seats, player: active } = useTable();
  return (
    <ol className="seat-bar plain-list" aria-label={t('table.players')}>
      {view.players.map((player) => {
        const { role } = player;
        const name = seats[role]?.name;
        return (
          <li key={role}>
            <button
              type="button"
              className="seat"
              data-role={role}
              aria-current={role === active.role}
              aria-haspopup="dialog"
              onClick={() => onOpen?.(role)}
            >
              <Pawn role={role} />
              <span className="seat-names">
                <strong className="ellipsis">{name || t.say(roleName(role))}</strong>{' '}
                {name && <span className="seat-role ellipsis">{t.say(roleName(role))}</span>}
              </span>
              <Amount purse={player} />
              {seats[role]?.computer && (
                <Bot className="seat-computer" role="img" aria-label={t('computer.its-turn')} />
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
});
