import type { ReactElement } from 'react';
import { LakesBoard } from './LakesBoard.tsx';
import { LakesEnding } from './LakesEnding.tsx';
import { headingOf, type LakesTable } from './model/table.ts';
import { ProjectedFrame } from '../../../shell/table/ProjectedFrame.tsx';
import { Purse } from './panel-parts.tsx';
import type { Room } from '../../../shell/lesson/model/room.ts';
import { YearPanel } from './YearPanel.tsx';
import { outcomeOf } from '../rules/engine/state.ts';
import { useT } from '../../../kit/controls/useT.ts';

export function ProjectedLakes({ shown: table, room }: { shown: LakesTable; room: Room }): ReactElement {
  const t = useT();
  const { view, lesson } = table;
  return (
    <ProjectedFrame heading={t.say(headingOf(view))} bar={<Purse view={view} />} lesson={lesson} room={room}>
      <main className="table-split">
        <LakesBoard table={table} />
        {outcomeOf(view) ? <LakesEnding table={table} /> : <YearPanel table={table} />}
      </main>
    </ProjectedFrame>
  );
}
