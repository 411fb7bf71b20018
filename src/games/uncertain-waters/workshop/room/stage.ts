import * as v from 'valibot';
import { message, type Message } from '../../../../kit/words/message.ts';
import type { WorkshopSession } from '../store/session.ts';
import { ballotFor, takeAnswer } from '../../../../shell/room/ballots.ts';
import { changeGuest, useHosting, type Stage } from '../../../../shell/room/host.ts';
import { mergeGame } from '../model/merge.ts';
import { onRoomChange, roomOf } from '../../../../shell/lesson/room.ts';
import { readArrival } from '../model/result-file.ts';
import { rules } from '../../rules/index.ts';
import { toScenarioDocument } from '../../rules/edition/scenario-file.ts';
import { validate, wholeNumber } from '../../../../kit/files/schema.ts';
import '../../../../shell/room/words.ts';

/** A workshop, as its tables' devices and its phones see it. */

const reportSchema = v.variant('kind', [
  v.object({ kind: v.literal('progress'), turnsPlayed: wholeNumber(0, 100), turnCount: wholeNumber(0, 100) }),
  v.object({ kind: v.literal('result'), text: v.string() }),
]);

export type TableReport = v.InferOutput<typeof reportSchema>;

export function workshopStage(id: string, { store, change }: WorkshopSession): Stage {
  function untilSaved(): Promise<void> {
    return new Promise((resolve) => {
      const stop = store.subscribe(({ saved }) => {
        if (!saved) return;
        stop();
        resolve();
      });
    });
  }

  async function take(guest: string, report: TableReport): Promise<Message | null> {
    const table = useHosting.getState().roster?.guests[guest]?.table;
    if (table === undefined || !store.getState().workshop) return message('room.not-taken');
    if (report.kind === 'progress') {
      changeGuest(guest, { progress: { turnsPlayed: report.turnsPlayed, turnCount: report.turnCount } });
      return null;
    }
    const { game } = readArrival(report.text);
    const saving = untilSaved();
    change((now) => mergeGame(now, { game, table }).workshop);
    await saving;
    return null;
  }

  return {
    views() {
      const scenario = store.getState().workshop?.scenario;
      const given = scenario ? JSON.stringify(toScenarioDocument(scenario)) : undefined;
      const { poll } = roomOf({ id });
      return (guest, { table }) => ({
        errand: { game: rules.id, ...(table !== undefined && { table, given }) },
        poll: poll ? ballotFor(poll, guest, false) : undefined,
      });
    },
    async hear(guest, saying) {
      if (saying.kind === 'report') return take(guest, validate(reportSchema, saying.report));
      return saying.kind === 'answer' ? takeAnswer({ id }, guest, saying) : message('room.not-taken');
    },
    subscribe(changed) {
      const stops = [store.subscribe(changed), onRoomChange(changed)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
