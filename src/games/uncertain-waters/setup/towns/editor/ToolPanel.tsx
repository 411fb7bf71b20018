import './tool-panel.css';
import type { ReactElement } from 'react';
import { ZONES } from '../../../rules/edition/edition.ts';
import { philippines } from '../../../rules/edition/philippines.ts';
import { rolesWithoutPlace } from '../../../rules/edition/towns/checks.ts';
import { withStart } from '../../../rules/edition/towns/edits.ts';
import { placeName } from '../../../rules/narration/names.ts';
import { editTown } from '../draft.ts';
import { ZoneMark } from '../../../table/art/ZoneMark.tsx';
import { Choices, Field } from '../../../../../kit/controls/fields.tsx';
import { useT } from '../../../../../kit/controls/useT.ts';
import { Palette } from './Palette.tsx';
import { PlaceForm } from './PlaceForm.tsx';
import type { Tool, Workbench } from './useWorkbench.ts';

interface PanelProps {
  readonly bench: Workbench;
}

function PlacesPanel({ bench }: PanelProps): ReactElement {
  const { selected, town } = bench;
  const place = selected === undefined ? undefined : town.locations[selected];
  if (selected === undefined || !place) return <Palette bench={bench} />;
  return <PlaceForm bench={bench} space={selected} place={place} />;
}

function ZonesPanel({ bench }: PanelProps): ReactElement {
  const t = useT();
  const { floodCards } = philippines;
  const options = ZONES.map((zone) => {
    const floods = floodCards.filter(({ zones }) => zones.includes(zone)).length;
    const label = (
      <>
        <ZoneMark zone={zone} />
        <span>
          {t(`zone.${zone}`)} <small>{t('town.zone-risk', { floods, of: floodCards.length })}</small>
        </span>
      </>
    );
    return { value: zone, label };
  });
  return (
    <div className="town-zones">
      <Choices label={t('town.zones-help')} value={bench.brush} options={options} onChange={bench.setBrush} />
    </div>
  );
}

function RoadsPanel(): ReactElement {
  const t = useT();
  return (
    <>
      <h2 className="town-prompt">{t('town.roads-prompt')}</h2>
      <p>{t('town.roads-help')}</p>
    </>
  );
}

function StartsPanel({ bench: { town } }: PanelProps): ReactElement {
  const t = useT();
  const roles = rolesWithoutPlace(town, philippines);
  return (
    <>
      <h2 className="town-prompt">{t(roles.length > 0 ? 'town.starts-help' : 'town.starts-none')}</h2>
      {roles.map((role) => (
        <Field key={role} label={t(`role.${role}`)}>
          <select
            value={town.starts[role] ?? ''}
            onChange={({ target }) =>
              editTown({ town: withStart(town, role, Number(target.value) || undefined) })
            }
          >
            <option value="">{t('town.start-later')}</option>
            {town.board.spaces.map(({ id }) => (
              <option key={id} value={id}>
                {t.say(placeName(id, town.locations[id]))}
              </option>
            ))}
          </select>
        </Field>
      ))}
    </>
  );
}

const PANELS: Readonly<Record<Tool, (props: PanelProps) => ReactElement>> = {
  places: PlacesPanel,
  zones: ZonesPanel,
  roads: RoadsPanel,
  starts: StartsPanel,
};

export function ToolPanel({ bench }: PanelProps): ReactElement {
  const t = useT();
  const Panel = PANELS[bench.tool];
  return (
    <section className="town-panel" aria-label={t(`town.tool.${bench.tool}`)}>
      <Panel bench={bench} />
    </section>
  );
}
