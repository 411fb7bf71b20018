import { useMemo, type ReactElement } from 'react';
import { readScenario } from '../../rules/edition/scenario-text.ts';
import type { Scenario } from '../../rules/edition/scenario.ts';
import { reasonOf } from '../../../../kit/files/problem.ts';
import type { Message } from '../../../../kit/words/message.ts';
import { OpenScenarioScreen } from './OpenScenarioScreen.tsx';

interface WithScenarioProps {
  /** The scenario's text, from the address. */
  readonly text: string;
  readonly children: (scenario: Scenario) => ReactElement;
}

function tryToRead(text: string): { scenario?: Scenario; problem?: Message } {
  try {
    return { scenario: readScenario(text) };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}

/** A damaged link says what is wrong with it, and offers the other ways in. */
export function WithScenario({ text, children }: WithScenarioProps): ReactElement {
  const { scenario, problem } = useMemo(() => tryToRead(text), [text]);
  return scenario ? children(scenario) : <OpenScenarioScreen problem={problem} />;
}
