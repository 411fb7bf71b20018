import { useEffect, useState } from 'react';
import type { Table } from './store/table.ts';
import { useTable } from './table-context.ts';

/** As long as the tumble in art/die.css. */
const ROLL_MILLISECONDS = 800;

/** The table, held as it was before the roll for as long as the dice tumble, so that it gives nothing away. */
export function useTableAfterDice(): Table {
  const table = useTable();
  const [beforeRoll, setBeforeRoll] = useState<Table | null>(null);
  const rolling = beforeRoll !== null && table.prompt === 'flood';
  const awaitsRoll = table.prompt === 'roll' && document.documentElement.dataset.motion === 'full';
  const toHold = awaitsRoll ? table : null;
  if (!rolling && beforeRoll !== toHold) setBeforeRoll(toHold);

  useEffect(() => {
    if (!rolling) return undefined;
    const landing = setTimeout(() => setBeforeRoll(null), ROLL_MILLISECONDS);
    return () => clearTimeout(landing);
  }, [rolling]);

  return rolling ? beforeRoll : table;
}
