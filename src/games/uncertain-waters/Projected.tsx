import type { ReactElement } from 'react';
import { onDemand } from '../../kit/controls/on-demand.tsx';
import type { RankedAction } from '../../shell/workshop/ProjectedPlan.tsx';
import type { DebriefShown } from './debrief/ProjectedDebrief.tsx';
import { MapPicture } from './table/board/PinnedGround.tsx';
import { ProjectedTable } from './table/ProjectedTable.tsx';
import type { Projection } from './table/store/table.ts';
import type { Room } from '../../shell/lesson/model/room.ts';

const ProjectedDebrief = onDemand(() => import('./debrief/ProjectedDebrief.tsx'), 'ProjectedDebrief');
const ProjectedPlan = onDemand(() => import('../../shell/workshop/ProjectedPlan.tsx'), 'ProjectedPlan');

/** What the laptop can put on the projector: the table, a debrief's slide or a workshop's plan. */
export type Shown = Projection | DebriefShown | { readonly plan: readonly RankedAction[] };

export function Projected({ shown, room }: { shown: Shown; room: Room }): ReactElement {
  if ('plan' in shown) return <ProjectedPlan plan={shown.plan} />;
  if ('debrief' in shown) return <ProjectedDebrief shown={shown} />;
  return (
    <MapPicture value={shown.picture}>
      <ProjectedTable shown={shown} room={room} />
    </MapPicture>
  );
}
