import { KeyRound, Shuffle } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { formatCode, parseCode } from '../rules/edition/game-code.ts';
import { philippines } from '../rules/edition/philippines.ts';
import { readScenario } from '../rules/edition/scenario-text.ts';
import { adoptCode, codeOf, dealAgain, useSetupDraft } from './store/draft.ts';
import { adoptScenario } from './store/scenario.ts';
import { Button } from '../../../kit/controls/Button.tsx';
import { Dialog } from '../../../kit/controls/Dialog.tsx';
import { Field, Switch } from '../../../kit/controls/fields.tsx';
import { ProblemNote } from '../../../kit/controls/Note.tsx';
import { useAttempt } from '../../../kit/controls/useAttempt.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { OpenScenarioLink } from './scenario/OpenScenarioLink.tsx';
import './words.ts';

/** Anything longer was pasted: a scenario's text or link, or a message that holds a code. */
const LONGEST_CODE = 30;

function CodeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState('');
  const { problem, attempt } = useAttempt();

  const hasOwn = useSetupDraft(({ town, edition }) => town !== null || edition !== philippines);
  const [keepsOwn, setKeepsOwn] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    attempt(() => {
      if (typed.trim().length > LONGEST_CODE) adoptScenario(readScenario(typed));
      else if (keepsOwn) adoptCode(parseCode(typed));
      else adoptScenario({ edition: philippines, town: null, code: parseCode(typed) });
      onClose();
    });
  }

  return (
    <Dialog title={t('setup.enter-code')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{t('setup.code-help')}</p>
        <Field label={t('setup.code')}>
          <input
            className="game-code"
            data-autofocus
            value={typed}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        {hasOwn && <Switch label={t('setup.keep-own')} value={keepsOwn} onChange={setKeepsOwn} />}
        <ProblemNote problem={problem} />
        <Button type="submit" look="primary">
          {t('setup.use-code')}
        </Button>
      </form>
      <OpenScenarioLink />
    </Dialog>
  );
}

export function CodeCard(): ReactElement {
  const t = useT();
  const code = useSetupDraft((draft) => formatCode(codeOf(draft)));
  const [entering, setEntering] = useState(false);
  return (
    <div className="row">
      <p className="setup-code">
        <span className="hint">{t('setup.code')}</span>
        <output className="game-code" aria-label={t('setup.code')}>
          {code}
        </output>
      </p>
      <Button icon={Shuffle} onClick={dealAgain}>
        {t('setup.deal-again')}
      </Button>
      <Button icon={KeyRound} onClick={() => setEntering(true)}>
        {t('setup.enter-code')}
      </Button>
      {entering && <CodeDialog onClose={() => setEntering(false)} />}
    </div>
  );
}
