import { type ReactElement, useRef, useState } from 'react';
import { Choices, Field } from '../../kit/controls/fields.tsx';
import { DateField, LineField } from './form.tsx';
import { FUND_SOURCES, PILLARS, type PlannedAction, PRIORITIES } from './model/gathering.ts';
import { RemoveButton } from '../../kit/controls/RemoveButton.tsx';
import { Select } from '../../kit/controls/Select.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { costIn } from './model/pesos.ts';
import './words.ts';
import './model/words.ts';

interface ActionFormProps {
  readonly action: PlannedAction;
  readonly name: string;
  readonly places: readonly string[];
  readonly onChange: (change: Partial<PlannedAction>) => void;
  readonly onRemove: () => void;
}

/** What is no cost is refused, and stays in the box. */
function CostField({
  value,
  onChange,
}: {
  value?: number;
  onChange: (cost: number | undefined) => void;
}): ReactElement {
  const t = useT();
  const [typed, setTyped] = useState<string | null>(null);
  const before = useRef(value);

  const isRefused = typed !== null && costIn(typed) === null;
  function type(text: string): void {
    const cost = costIn(text);
    setTyped(text);
    onChange(cost === null ? before.current : cost);
  }
  return (
    <Field label={t('plan.cost-in-pesos')}>
      <input
        inputMode="numeric"
        value={typed ?? value?.toLocaleString('en') ?? ''}
        aria-invalid={isRefused}
        onFocus={() => (before.current = value)}
        onChange={({ target }) => type(target.value)}
        onBlur={() => !isRefused && setTyped(null)}
      />
      {isRefused && <span role="alert">{t('plan.not-pesos')}</span>}
    </Field>
  );
}

export function ActionForm({ action, name, places, onChange, onRemove }: ActionFormProps): ReactElement {
  const t = useT();
  const bound = (
    field: 'action' | 'place' | 'owner' | 'date' | 'funding',
  ): { label: string; value: string; onChange: (value: string) => void } => ({
    label: t(`workshop.plan.${field}`),
    value: action[field],
    onChange: (value) => onChange({ [field]: value }),
  });
  const unset = { value: '' as const, label: '–' };
  return (
    <fieldset className="workshop-item stack" aria-label={name}>
      <LineField {...bound('action')} label={name} />
      <div className="workshop-fields">
        <LineField {...bound('place')} suggestions={places} />
        <LineField {...bound('owner')} placeholder={t('workshop.owner-example')} />
        <DateField {...bound('date')} />
        <CostField value={action.cost} onChange={(cost) => onChange({ cost })} />
        <Select
          label={t('plan.source')}
          value={action.source ?? ''}
          options={[unset, ...FUND_SOURCES.map((value) => ({ value, label: t(`plan.source.${value}`) }))]}
          onChange={(source) => onChange({ source: source || undefined })}
        />
        <LineField {...bound('funding')} />
        <LineField
          label={t('plan.sign')}
          value={action.sign ?? ''}
          placeholder={t('plan.sign-example')}
          onChange={(sign) => onChange({ sign })}
        />
        <Select
          label={t('plan.priority')}
          value={action.priority ?? ''}
          options={[unset, ...PRIORITIES.map((value) => ({ value, label: t(`plan.priority.${value}`) }))]}
          onChange={(priority) => onChange({ priority: priority || undefined })}
        />
      </div>
      <div className="row">
        <Choices
          label={t('workshop.plan.pillar')}
          value={action.pillar}
          options={PILLARS.map((value) => ({ value, label: t(`workshop.pillar.${value}`) }))}
          onChange={(pillar) => onChange({ pillar })}
        />
        <RemoveButton what={name} onRemove={onRemove} />
      </div>
    </fieldset>
  );
}
