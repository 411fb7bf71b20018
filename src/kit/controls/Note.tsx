import './note.css';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Message } from '../words/message.ts';
import { useT } from './useT.ts';

export function Note({
  tone = 'info',
  children,
}: {
  tone?: 'info' | 'warning';
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`note note-${tone}`}>
      {tone === 'info' ? <Info aria-hidden /> : <TriangleAlert aria-hidden />}
      <div>{children}</div>
    </div>
  );
}

/** Shows nothing while there is no problem. */
export function ProblemNote({ problem }: { problem: Message | null | undefined }): ReactElement | null {
  const t = useT();
  if (!problem) return null;
  return (
    <div className="note note-problem" role="alert">
      <TriangleAlert aria-hidden />
      <div>{t.say(problem)}</div>
    </div>
  );
}
