import type { ReactElement } from 'react';
import { hasHouseRules } from '../../edition/edition-edits.ts';
import type { Edition } from '../../edition/edition.ts';
import type { GameCode } from '../../edition/game-code.ts';
import { checkCodeOf, ownEdition } from '../../edition/scenario.ts';
import type { Town } from '../../edition/towns/town.ts';
import { useT } from '../controls/useT.ts';

interface ScenarioTagsProps {
  readonly edition: Edition;
  readonly town: Town | null;
  readonly code: GameCode | null;
}

/** What a game code does not tell: that the edition has house rules, and the check code. */
export function ScenarioTags({ edition, town, code }: ScenarioTagsProps): ReactElement {
  const t = useT();
  return (
    <>
      {hasHouseRules(ownEdition({ edition, town })) && (
        <span className="tag">
          {t('edition.house-rules', { name: edition.name || t('edition.unnamed') })}
        </span>
      )}
      {code && (
        <span className="tag">{t('scenario.check-tag', { code: checkCodeOf({ edition, town, code }) })}</span>
      )}
    </>
  );
}
