import type { ReactElement, ReactNode } from 'react';
import { Countdown, FullScreenButton, ProjectedHeading } from '../lesson/projected-parts.tsx';
import type { Lesson } from '../lesson/model/lesson.ts';
import type { Room } from '../lesson/model/room.ts';
import './table-frame.css';

interface ProjectedFrameProps {
  readonly heading: string;
  readonly bar?: ReactNode;
  readonly lesson?: Lesson;
  readonly room: Room;
  readonly children: ReactNode;
}

/** A table's frame in the projector's window, where nothing plays. */
export function ProjectedFrame({ heading, bar, lesson, room, children }: ProjectedFrameProps): ReactElement {
  return (
    <div className="table-frame projector">
      <header>
        <ProjectedHeading title={heading} />
        {bar}
        {lesson && <Countdown timer={room.timer} lesson={lesson} />}
        <FullScreenButton />
      </header>
      {children}
    </div>
  );
}
