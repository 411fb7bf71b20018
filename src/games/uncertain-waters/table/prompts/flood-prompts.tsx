import './flood-prompts.css';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { damageOfDie } from '../../rules/engine/flood.ts';
import { floodDiceCount } from '../../rules/engine/queries.ts';
import { DIE_FACES } from '../../rules/engine/state.ts';
import { describeEvent, describeHit } from '../../rules/narration/events.ts';
import { dispatch } from '../store/play.ts';
import { floodIn } from '../store/prompt.ts';
import { select } from '../store/selection.ts';
import { DieFace } from '../art/DieFace.tsx';
import { Choices } from '../../../../kit/controls/fields.tsx';
import { useT } from '../../../../kit/controls/useT.ts';
import { useTable } from '../table-context.ts';
import { Ask, MainButton } from './Ask.tsx';
import { CardStrip, DrawnCard } from './DrawnCard.tsx';

export function RollPrompt(): ReactElement {
  const t = useT();
  const { view, options, selection } = useTable();
  const count = floodDiceCount(view);
  const tapped = Array.from({ length: count }, (_, at) => selection.dice?.[at] ?? null);
  const dice = tapped.filter((die) => die !== null);

  if (!options.realDice) {
    const roll = (
      <MainButton icon={Dices} onClick={() => dispatch({ type: 'roll' })}>
        {t('do.roll', { count })}
      </MainButton>
    );
    return (
      <Ask question={t('ask.roll')} actions={roll}>
        <DrawnCard />
        <div className="dice">
          {tapped.map((_, index) => (
            <DieFace key={index} value={null} />
          ))}
        </div>
        <p className="hint dice-key">{t('table.dice-key')}</p>
      </Ask>
    );
  }

  const confirm = (
    <MainButton disabled={dice.length < count} onClick={() => dispatch({ type: 'roll', dice })}>
      {t('do.use-dice')}
    </MainButton>
  );
  return (
    <Ask question={t('ask.real-dice', { count })} actions={confirm}>
      <CardStrip />
      {tapped.map((value, index) => (
        <Choices
          key={index}
          label={t('table.die', { number: index + 1 })}
          value={value}
          options={DIE_FACES.map((face) => ({ value: face, label: face }))}
          onChange={(face) => select({ dice: tapped.map((other, at) => (at === index ? face : other)) })}
        />
      ))}
      <p className="hint">{t('table.dice-key')}</p>
    </Ask>
  );
}

export function FloodPrompt(): ReactElement | null {
  const t = useT();
  const table = useTable();
  const flood = floodIn(table.lastEvents);
  if (!flood) return null;
  const { dice, damage, hits } = flood;
  const lost = hits.filter(({ after }) => after === 0).length;
  const climate = table.lastEvents.filter(({ type }) => type === 'climate-moved');
  const working = dice.length > 1 ? `${dice.map(damageOfDie).join(' + ')} = ` : '';

  return (
    <Ask
      question={t('ask.flood')}
      actions={<MainButton onClick={() => select({ floodSeen: true })}>{t('do.continue')}</MainButton>}
    >
      <CardStrip />
      <div className="dice">
        {dice.map((die, index) => (
          <DieFace key={index} value={die} rolling />
        ))}
        <p className="flood-damage after-dice">{t('table.damage', { sum: `${working}${damage}` })}</p>
      </div>
      <div className="flood-report after-dice" tabIndex={0}>
        <p>
          <strong>
            {damage === 0 ? t('table.flood-harmless') : t('table.flood-losses', { count: lost })}
          </strong>
        </p>
        {damage > 0 && (
          <ul className="plain-list">
            {[...hits]
              .sort((a, b) => a.after - b.after)
              .map((hit) => (
                <li key={hit.space} className={hit.after === 0 ? 'flood-lost' : undefined}>
                  {t.say(describeHit(hit, damage))}
                </li>
              ))}
          </ul>
        )}
        <p className="hint">
          {climate
            .flatMap((event) => describeEvent(event, table))
            .map(t.say)
            .join(' ')}
        </p>
      </div>
    </Ask>
  );
}
