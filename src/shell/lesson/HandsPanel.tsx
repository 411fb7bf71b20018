import { Hand, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { clipped } from '../../kit/files/text.ts';
import type { Played } from '../game.ts';
import { TALLY_LIMITS, type Tally } from './model/room.ts';
import { changeTally, useRoom } from './room.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { CountInput } from '../../kit/controls/CountInput.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { optionName, TallyBars } from './TallyBars.tsx';
import './words.ts';

const BLANK = { label: '', hands: 0 };

export function HandsPanel({ game }: { game: Played }): ReactElement {
  const t = useT();
  const { tally } = useRoom(game);
  const setTally = (changed: Tally | null): void => changeTally(game, changed);
  if (!tally) {
    return (
      <>
        <p>{t('tally.help')}</p>
        <Button look="primary" icon={Hand} once onClick={() => setTally([BLANK, BLANK])}>
          {t('tally.start')}
        </Button>
      </>
    );
  }
  return (
    <>
      {tally.map((option, index) => {
        const name = optionName(index, t);
        const change = (part: Partial<typeof option>): void =>
          setTally(tally.map((other, at) => (at === index ? { ...option, ...part } : other)));
        return (
          <div key={index} className="tally-fields">
            <input
              value={option.label}
              maxLength={TALLY_LIMITS.label}
              placeholder={name}
              aria-label={name}
              onChange={({ target }) => change({ label: clipped(target.value, TALLY_LIMITS.label) })}
            />
            <CountInput
              label={t('tally.hands', { option: name })}
              value={option.hands}
              max={TALLY_LIMITS.hands}
              onChange={(hands) => change({ hands })}
            />
            <Button
              icon={Plus}
              iconOnly
              onClick={() => change({ hands: Math.min(option.hands + 1, TALLY_LIMITS.hands) })}
            >
              {t('tally.one-more', { option: name })}
            </Button>
          </div>
        );
      })}
      {tally.length < TALLY_LIMITS.mostOptions && (
        <Button look="quiet" icon={Plus} onClick={() => setTally([...tally, BLANK])}>
          {t('tally.add')}
        </Button>
      )}
      <TallyBars tally={tally} />
      <Button once onClick={() => setTally(null)}>
        {t('tally.finish')}
      </Button>
    </>
  );
}
