import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { whyNotNow } from '../rules/engine/legality.ts';
import { stageOf } from './store/prompt.ts';
import { goToStage, STAGES } from './store/selection.ts';
import { useT } from '../../../kit/controls/useT.ts';
import { useTable } from './table-context.ts';
import './words.ts';

const STEPS = ['draw', 'climate', 'move', 'adapt', 'give', 'collect'] as const;

/** The six steps. One that is still open can be gone to, forwards or back. */
export function Steps(): ReactElement {
  const t = useT();
  const { view, selection, prompt } = useTable();
  const current = STEPS.indexOf((prompt === 'flood' ? null : stageOf(view, selection)) ?? 'draw');

  return (
    <ol className="steps plain-list" aria-label={t('table.steps')}>
      {STEPS.map((step, index) => {
        const stage = STAGES.find((skippable) => skippable === step);
        const open = stage && index !== current && !whyNotNow(view, stage);
        const content = (
          <>
            <span className="step-number">
              {index < current && !open ? <Check aria-hidden /> : index + 1}
            </span>{' '}
            <span className="step-name">{t(`step.${step}`)}</span>
          </>
        );
        return (
          <li key={step} data-step={step} aria-current={index === current ? 'step' : undefined}>
            {open ? (
              <button type="button" className="step" onClick={() => goToStage(stage)}>
                {content}
              </button>
            ) : (
              <span className="step">{content}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
