import type { HTMLAttributes, ReactElement } from 'react';
import type { Phrase } from '../words/message.ts';
import { useT } from './useT.ts';

type LinesProps = HTMLAttributes<HTMLElement> & {
  readonly lines: readonly Phrase[];
  readonly numbered?: boolean;
};

export function Lines({ lines, numbered, ...list }: LinesProps): ReactElement {
  const t = useT();
  const items = lines.map((line, at) => <li key={at}>{t.say(line)}</li>);
  return numbered ? <ol {...list}>{items}</ol> : <ul {...list}>{items}</ul>;
}
