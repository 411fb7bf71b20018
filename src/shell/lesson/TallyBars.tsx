import './tally.css';
import type { ReactElement } from 'react';
import type { Translator } from '../../kit/words/translator.ts';
import { useT } from '../../kit/controls/useT.ts';
import type { Tally } from './model/room.ts';
import './words.ts';

export function optionName(index: number, t: Translator): string {
  return t('tally.option', { number: index + 1 });
}

export function TallyBars({ tally }: { tally: Tally }): ReactElement {
  const t = useT();
  const options = tally.map(({ label, hands }, index) => ({
    name: label.trim() || optionName(index, t),
    hands,
  }));
  const most = Math.max(...options.map(({ hands }) => hands));
  const [leader, tied] = options.filter(({ hands }) => hands === most);
  return (
    <div className="tally stack">
      {options.map(({ name, hands }, index) => (
        <p key={index} className="tally-row">
          <span>{name}</span> <strong>{hands}</strong>
          <span className="tally-bar" style={{ width: `${(100 * hands) / Math.max(1, most)}%` }} />
        </p>
      ))}
      <output>
        {most > 0 && leader && (tied ? t('tally.tied') : t('tally.leader', { option: leader.name }))}
      </output>
    </div>
  );
}
