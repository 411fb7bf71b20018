import { create } from 'zustand';
import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { type Game, stateOf } from '../../rules/record/game.ts';
import type { Message } from '../../../../kit/words/message.ts';
import { ROOM_HOURS } from '../../../../shell/room/model/roster.ts';
import { checkCodeOf, type Scenario, scenarioOf } from '../../rules/edition/scenario.ts';
import type { TableReport } from './stage.ts';
import { gameForSharing } from '../model/private-words.ts';
import { loadGame } from '../../../../shell/saves/shelf.ts';
import { notify } from '../../../../kit/controls/notices.ts';
import { readPreference, writePreference } from '../../../../kit/browser/preferences.ts';
import { reasonOf } from '../../../../kit/files/problem.ts';
import { resultText } from '../model/result-file.ts';
import { say, useVisit, visit } from '../../../../shell/room/guest.ts';

/** A table's device: the room that admitted it, and the results that it has yet to deliver. It outlasts a reload. */

const errandSchema = v.object({
  code: v.string(),
  /** The scenario's check code, by which its games are known. */
  check: v.string(),
  admittedAt: v.number(),
  /** Ids of games. */
  unsent: v.array(v.string()),
  sent: v.array(v.string()),
});

type Errand = v.InferOutput<typeof errandSchema>;

function stored(): Errand | null {
  const errand = readPreference('errand');
  return v.is(errandSchema, errand) && Math.abs(Date.now() - errand.admittedAt) < ROOM_HOURS * 3_600_000
    ? errand
    : null;
}

export const useErrandState = create<Errand | null>(stored);

function keep(errand: Errand): void {
  useErrandState.setState(errand, true);
  writePreference('errand', errand);
}

export function takeErrand(code: string, scenario: Scenario): void {
  const { unsent = [], sent = [] } = useErrandState.getState() ?? {};
  keep({ code, check: checkCodeOf(scenario), admittedAt: Date.now(), unsent, sent });
}

export function isForErrand(errand: Errand | null, game: Pick<Game, 'edition' | 'town' | 'code'>): boolean {
  const scenario = errand && scenarioOf(game);
  return !!scenario && checkCodeOf(scenario) === errand.check;
}

const report = (said: TableReport): Promise<Message | null> => say({ kind: 'report', report: said });
const onTheirWay = new Set<string>();

/** Each waits until the laptop has stored it. Names and notes stay behind. */
export async function deliverResults(): Promise<void> {
  const errand = useErrandState.getState();
  for (const id of errand?.unsent.filter((waiting) => !onTheirWay.has(waiting)) ?? []) {
    onTheirWay.add(id);
    const send = async (): Promise<Message | null> =>
      report({
        kind: 'result',
        text: resultText({ game: gameForSharing((await loadGame(id)).game as Game) }),
      });
    const why = await send().catch(reasonOf);
    const now = useErrandState.getState();
    if (now)
      keep({
        ...now,
        unsent: now.unsent.filter((other) => other !== id),
        sent: why ? now.sent : [...now.sent, id],
      });
    if (why) notify(why);
    onTheirWay.delete(id);
  }
}

export function sendResult({ id }: Game): void {
  const errand = useErrandState.getState();
  if (errand) keep({ ...errand, unsent: [...errand.unsent, id] });
  void deliverResults();
}

/** While a table plays the workshop's scenario, it stays in the room and says how far it is. */
export function useErrand(game: Game): void {
  const errand = useErrandState();
  const { edition, town, code: dealt } = game;
  const code = useMemo(
    () => (isForErrand(errand, { edition, town, code: dealt }) ? errand?.code : undefined),
    [errand, edition, town, dealt],
  );
  const isAdmitted = useVisit(({ link, view }) => link === 'open' && view?.errand?.table !== undefined);
  const { turnsPlayed, turnCount } = stateOf(game);
  useEffect(() => {
    if (code) visit(code);
  }, [code]);
  useEffect(() => {
    if (!code || !isAdmitted) return;
    void report({ kind: 'progress', turnsPlayed, turnCount });
    void deliverResults();
  }, [code, isAdmitted, turnsPlayed, turnCount]);
}
