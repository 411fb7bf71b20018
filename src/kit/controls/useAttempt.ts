import { useState } from 'react';
import { reasonOf } from '../files/problem.ts';
import type { Message } from '../words/message.ts';

interface Attempt {
  /** Why the last attempt failed. */
  readonly problem: Message | null;
  readonly attempt: (action: () => unknown) => void;
}

/** Runs what a user asked for, and keeps whatever it throws as a message to show. */
export function useAttempt(): Attempt {
  const [problem, setProblem] = useState<Message | null>(null);

  async function run(action: () => unknown): Promise<void> {
    setProblem(null);
    try {
      await action();
    } catch (error) {
      setProblem(reasonOf(error));
    }
  }

  return { problem, attempt: (action) => void run(action) };
}
