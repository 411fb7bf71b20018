import type { MessageKey } from '../../kit/words/message.ts';
import { analysis } from './analysis.ts';
import { app } from './app.ts';
import { backup } from './backup.ts';
import { board } from './board.ts';
import { cli } from './cli.ts';
import { debrief } from './debrief.ts';
import { events } from './events.ts';
import { findings } from './findings.ts';
import { guide } from './guide.ts';
import { guided } from './guided.ts';
import { kit } from './kit.ts';
import { languages } from './languages.ts';
import { learn } from './learn.ts';
import { lesson } from './lesson.ts';
import { names } from './names.ts';
import { offline } from './offline.ts';
import { problems } from './problems.ts';
import { report } from './report.ts';
import { scenario } from './scenario.ts';
import { sheets } from './sheets.ts';
import { table } from './table.ts';
import { town } from './town.ts';
import { workshop } from './workshop.ts';

/** Model-translated, and not reviewed by a speaker. */
export const filipino: Readonly<Record<MessageKey, string>> = {
  ...analysis,
  ...app,
  ...backup,
  ...board,
  ...cli,
  ...debrief,
  ...events,
  ...findings,
  ...guide,
  ...guided,
  ...kit,
  ...languages,
  ...learn,
  ...lesson,
  ...names,
  ...offline,
  ...problems,
  ...report,
  ...scenario,
  ...sheets,
  ...table,
  ...town,
  ...workshop,
};
