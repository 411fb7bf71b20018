import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { freshId } from '../../kit/browser/ids.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choices, Field } from '../../kit/controls/fields.tsx';
import { useT } from '../../kit/controls/useT.ts';
import { DateField, Panel, TextField, type EditingPeople } from './form.tsx';
import { RemoveButton } from '../../kit/controls/RemoveButton.tsx';
import {
  amended,
  MAX_ACTIONS,
  MAX_NOTES_LENGTH,
  PILLARS,
  withDeleted,
  type PlannedAction,
} from './model/gathering.ts';
import '../words.ts';
import './words.ts';
import './model/words.ts';

const BLANK = { action: '', place: '', owner: '', date: '', funding: '', pillar: 'prevention' } as const;

/** `places` are offered as an action's place. */
export function PlanTab({
  workshop: { actions, notes },
  change,
  places,
}: EditingPeople & { places: readonly string[] }): ReactElement {
  const t = useT();

  const edit = (next: (now: readonly PlannedAction[]) => PlannedAction[]): void =>
    change((now) => ({ ...now, actions: next(now.actions).slice(0, MAX_ACTIONS) }));

  function add(): void {
    const id = freshId();
    edit((now) => [...now, { id, ...BLANK }]);
  }

  return (
    <>
      <Panel title={t('workshop.tab.plan')} hint={t('workshop.plan-help')}>
        {actions.map((planned, at) => {
          const name = t('workshop.action-number', { number: at + 1 });
          const bound = (
            field: Exclude<keyof typeof BLANK, 'pillar'>,
          ): { label: string; value: string; onChange: (value: string) => void } => ({
            label: t(`workshop.plan.${field}`),
            value: planned[field],
            onChange: (value) => edit((now) => amended(now, planned.id, () => ({ [field]: value }))),
          });
          return (
            <fieldset key={planned.id} className="workshop-item stack" aria-label={name}>
              <TextField {...bound('action')} label={name} />
              <div className="workshop-fields">
                <TextField {...bound('place')} suggestions={places} />
                <TextField {...bound('owner')} placeholder={t('workshop.owner-example')} />
                <DateField {...bound('date')} />
                <TextField {...bound('funding')} />
              </div>
              <div className="row">
                <Choices
                  label={t('workshop.plan.pillar')}
                  value={planned.pillar}
                  options={PILLARS.map((value) => ({ value, label: t(`workshop.pillar.${value}`) }))}
                  onChange={(pillar) => edit((now) => amended(now, planned.id, () => ({ pillar })))}
                />
                <RemoveButton
                  what={name}
                  onRemove={() =>
                    change((now) =>
                      withDeleted(
                        { ...now, actions: now.actions.filter(({ id }) => id !== planned.id) },
                        planned.id,
                      ),
                    )
                  }
                />
              </div>
            </fieldset>
          );
        })}
        {actions.length < MAX_ACTIONS && (
          <div className="row">
            <Button once look="primary" icon={Plus} onClick={add}>
              {t('workshop.add-action')}
            </Button>
          </div>
        )}
      </Panel>
      <Panel title={t('report.notes')}>
        <Field label={t('workshop.notes-label')}>
          <textarea
            rows={5}
            maxLength={MAX_NOTES_LENGTH}
            value={notes}
            onChange={({ target: { value } }) =>
              change((now) => ({ ...now, notes: value.slice(0, MAX_NOTES_LENGTH) }))
            }
          />
        </Field>
      </Panel>
    </>
  );
}
