import { useEffect, type ReactElement } from 'react';
import { keepScreenAwake } from '../../kit/browser/screen.ts';
import { useT } from '../../kit/controls/useT.ts';
import { frontOf } from '../fronts.ts';
import { ProjectedHeading } from './projected-parts.tsx';
import { followLaptop, useFrame } from './projector.ts';
import './projector.css';

export function ProjectorScreen(): ReactElement {
  const t = useT();
  const { frame, lost } = useFrame();
  useEffect(() => followLaptop(), []);
  useEffect(() => keepScreenAwake(), []);
  // An ending is never out of date, so it stays up while the laptop goes on to the debrief.
  if (frame && (!lost || frame.over)) {
    const { Projected } = frontOf(frame.game);
    return <Projected shown={frame.shown} room={frame.room} />;
  }
  return (
    <main className="projector-waiting stack">
      <ProjectedHeading title={t(frame ? 'projector.lost' : 'projector.waiting')} />
      <p>{t('projector.waiting-help')}</p>
    </main>
  );
}
