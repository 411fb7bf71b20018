import type { Source } from '../../../files/json.ts';
import { Problem } from '../../../files/problem.ts';
import { quoted } from '../../../files/schema.ts';
import { readSheets } from '../../../files/sheets/read-sheets.ts';
import type { Row, Sheet } from '../../../files/sheets/sheet.ts';
import { listOf, message, type Message } from '../../../i18n/message.ts';
import type { SpaceId } from '../../edition.ts';
import type { Town } from '../town.ts';
import { tokensUsed } from '../checks.ts';
import { withLocation, withZone } from '../edits.ts';
import { isHeader, noHeaderProblem, readHeader, unusedHeadings, type Header } from './columns.ts';
import { TOWN_SHEET_LIMITS } from './limits.ts';
import { readLine } from './rows.ts';

/** Enough faults or notices to act on at once, and few enough to read. */
const MOST_SHOWN = 5;

export interface TownImport {
  readonly town: Town;
  /** What the reader passed over or found odd, so that nothing is dropped in silence. */
  readonly notices: readonly Message[];
}

function inRow({ number }: Row, text: Message): Message {
  return message('town.sheet.row', { row: number, text });
}

function firstFew(messages: readonly Message[]): Message[] {
  const count = messages.length - MOST_SHOWN;
  return [...messages.slice(0, MOST_SHOWN), ...(count > 0 ? [message('town.sheet.more', { count })] : [])];
}

function problemOf(faults: readonly Message[]): Problem {
  const { key, params } = firstFew(faults).reduce((first, rest) =>
    message('town.sheet.lines', { first, rest }),
  );
  return new Problem(key, params);
}

function readRows(rows: readonly Row[], header: Header, base: Town): TownImport {
  let town: Town = { ...base, locations: {} };
  const rowOfSpace = new Map<SpaceId, number>();
  const faults: Message[] = [];
  const notices: Message[] = [];

  function read(row: Row): void {
    const line = readLine(row, header, base.board);
    if (line.kind === 'space') {
      const { space, location, zone, strayNumber } = line;
      const earlier = rowOfSpace.get(space);
      if (earlier) throw new Problem('town.sheet.repeated-space', { space, earlier });
      rowOfSpace.set(space, row.number);
      town = withLocation(zone ? withZone(town, space, zone) : town, space, location);
      if (location && strayNumber !== undefined) {
        notices.push(
          inRow(row, message('town.sheet.stray-number', { found: strayNumber, tokens: location.tokens })),
        );
      }
    } else if (line.kind === 'remark') {
      notices.push(inRow(row, message('town.sheet.remark', { found: quoted(line.text) })));
    } else if (line.kind === 'total' && line.tokens !== undefined && faults.length === 0) {
      const sum = tokensUsed(town);
      if (line.tokens === sum) return;
      // A lone number is a total only if it adds up.
      if (!line.labelled) throw new Problem('town.sheet.no-space');
      notices.push(inRow(row, message('town.sheet.other-total', { found: line.tokens, sum })));
    }
  }

  for (const row of rows) {
    try {
      read(row);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(inRow(row, error.reason));
    }
  }
  if (faults.length > 0) throw problemOf(faults);
  return { town, notices: firstFew(notices) };
}

/** The one sheet with a town in it. A blank template beside it does not count. */
function findTable(sheets: readonly Sheet[]): { headerRow: Row; rows: readonly Row[] } {
  const tables = sheets.flatMap(({ name, rows }) => {
    const headerRow = rows.find(isHeader);
    return headerRow ? [{ name, headerRow, rows: rows.slice(rows.indexOf(headerRow) + 1) }] : [];
  });
  const filled = tables.filter(({ rows }) => rows.length > 0);
  if (filled.length > 1) {
    throw new Problem('town.sheet.several', { sheets: listOf(filled.map(({ name }) => quoted(name))) });
  }
  const table = filled[0] ?? tables[0];
  if (!table) throw noHeaderProblem(sheets.flatMap(({ rows }) => rows));
  return table;
}

/** `base` with the sheet's locations in place of its own. It keeps its name, roads, starts and other zones. */
export async function readTownSheet(source: Source, base: Town): Promise<TownImport> {
  const { headerRow, rows } = findTable(await readSheets(source, TOWN_SHEET_LIMITS));
  const header = readHeader(headerRow);
  const { town, notices } = readRows(rows, header, base);
  if (Object.keys(town.locations).length === 0) {
    throw new Problem('town.sheet.no-locations', { row: headerRow.number });
  }
  const unused = unusedHeadings(header).map(quoted);
  if (unused.length === 0) return { town, notices };
  return { town, notices: [message('town.sheet.unused', { columns: unused.join(', ') }), ...notices] };
}
