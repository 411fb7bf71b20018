import { Shuffle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { createSeed } from '../../../../kit/numbers/codes.ts';
import { DIFFICULTIES, presetOf, PRESETS } from '../../rules/edition/difficulty.ts';
import type { GameCode } from '../../rules/edition/game-code.ts';
import { ROLE_COUNTS, type RoleCount } from '../../rules/edition/printed.ts';
import { SCENARIO } from '../../rules/edition/scenario-file.ts';
import { readScenario } from '../../rules/edition/scenario-text.ts';
import { requirePlayable, type Scenario } from '../../rules/edition/scenario.ts';
import { freshRandom } from '../../../../kit/browser/ids.ts';
import { loadTown } from '../../setup/towns/shelf.ts';
import type { Editing } from '../store/session.ts';
import { freshScenario } from '../store/shelf.ts';
import { Button } from '../../../../kit/controls/Button.tsx';
import { Choices, Disclosure } from '../../../../kit/controls/fields.tsx';
import { ImportPanel } from '../../../../kit/controls/ImportPanel.tsx';
import { Note, ProblemNote } from '../../../../kit/controls/Note.tsx';
import { useAttempt } from '../../../../kit/controls/useAttempt.ts';
import { useT } from '../../../../kit/controls/useT.ts';
import { HouseRuleLabel } from '../../setup/towns/HouseRuleLabel.tsx';
import { TownPicker } from '../../setup/towns/TownPicker.tsx';
import { Panel } from '../../../../shell/workshop/form.tsx';
import { FairGame } from '../../setup/balance/FairGame.tsx';
import { verdictOf } from '../../rules/edition/towns/checks.ts';
import '../words.ts';
import '../../common/model/words.ts';

/** A workshop keeps its own copy of the town, so later edits to the town leave it as it was played. */
export function ScenarioChoices({ workshop, change }: Editing): ReactElement {
  const t = useT();
  const [fallback] = useState(freshScenario);
  const [townId, setTownId] = useState<string>();
  const { problem, attempt } = useAttempt();
  const scenario = workshop.scenario ?? fallback;
  const { town, code } = scenario;

  function choose(chosen: Scenario, from = townId): void {
    requirePlayable(chosen);
    change((now) => ({ ...now, scenario: chosen }));
    setTownId(from);
  }

  function chooseCode(part: Partial<GameCode>): void {
    attempt(() => choose({ ...scenario, code: { ...code, ...part } }));
  }

  /** A ready town fits itself to the number of roles. */
  function chooseTown(id: string, roles: RoleCount): void {
    attempt(async () =>
      choose({ ...scenario, town: id ? await loadTown(id, roles, t) : null, code: { ...code, roles } }, id),
    );
  }

  return (
    <Panel title={t('workshop.scenario')}>
      {workshop.results.length > 0 && <Note tone="warning">{t('workshop.scenario-in-use')}</Note>}
      <TownPicker
        sharedName={town?.name}
        value={town ? townId || undefined : ''}
        onChange={(id) => chooseTown(id, code.roles)}
      />
      <p className="hint">
        <a href="#/towns">{t('workshop.build-town')}</a> <HouseRuleLabel town={town} roles={code.roles} />
      </p>
      <Choices
        label={t('workshop.roles')}
        value={code.roles}
        options={ROLE_COUNTS.map((value) => ({ value, label: value }))}
        onChange={(roles) => (townId ? chooseTown(townId, roles) : chooseCode({ roles }))}
      />
      <Choices
        label={t('setup.difficulty')}
        value={presetOf(code.difficulty)}
        options={PRESETS.map((value) => ({ value, label: t(`difficulty.${value}`) }))}
        onChange={(preset) => chooseCode({ difficulty: DIFFICULTIES[preset] })}
      />
      <div className="row">
        <Button icon={Shuffle} onClick={() => chooseCode({ seed: createSeed(freshRandom) })}>
          {t('setup.deal-again')}
        </Button>
      </div>
      {town && verdictOf(town, code.roles) === 'house-rule' && (
        <FairGame
          town={town}
          roles={code.roles}
          onUse={(edition, difficulty) =>
            attempt(() => choose({ ...scenario, edition, code: { ...code, difficulty } }))
          }
        />
      )}
      <ProblemNote problem={problem} />
      <Disclosure summary={t('workshop.own-scenario')}>
        <p className="hint">{t('scenario.open-help')}</p>
        <ImportPanel maxBytes={SCENARIO.maxBytes} onText={(source) => choose(readScenario(source), '')} />
      </Disclosure>
    </Panel>
  );
}
