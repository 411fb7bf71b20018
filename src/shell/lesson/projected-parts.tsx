import { BellRing, Maximize, Timer as TimerIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useScreenTitle } from '../../kit/controls/useScreenTitle.ts';
import type { Lesson } from './model/lesson.ts';
import type { Timer } from './model/timer.ts';
import { useCountdown } from './timer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { canGoFullScreen, toggleFullScreen } from '../../kit/browser/screen.ts';
import { useT } from '../../kit/controls/useT.ts';
import '../settings/words.ts';
import './projector.css';

export function ProjectedHeading({ title }: { title: string }): ReactElement {
  return (
    <h1 ref={useScreenTitle(title)} tabIndex={-1}>
      {title}
    </h1>
  );
}

export function Countdown({ timer, lesson }: { timer: Timer; lesson: Lesson }): ReactElement {
  const { digits, status } = useCountdown(timer, lesson);
  return (
    <p className="projector-timer" role="timer" data-status={status}>
      {status === 'up' ? <BellRing aria-hidden /> : <TimerIcon aria-hidden />}
      {digits}
    </p>
  );
}

export function FullScreenButton(): ReactNode {
  const t = useT();
  return (
    canGoFullScreen() && (
      <Button look="night" icon={Maximize} iconOnly onClick={toggleFullScreen}>
        {t('settings.full-screen')}
      </Button>
    )
  );
}
