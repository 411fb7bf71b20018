import { CURRENCIES } from '../../rules/edition/edition.ts';
import { menuOf } from '../../rules/engine/offers.ts';
import { playersFromActive } from '../../rules/engine/queries.ts';
import type { Table } from '../../table/store/table.ts';
import type { Control } from './cue.ts';

const SHORTCUT_OF = { main: 'n', undo: 'u', give: 'g', privilege: 'p' } as const;

export function selectorOf(control: Control, { view, player }: Table): string {
  switch (control.kind) {
    case 'space':
      return `.table-board [data-space="${control.space}"]`;
    case 'strategy':
      return `.turn-panel [aria-keyshortcuts="${menuOf(view, player).findIndex(({ id }) => id === control.strategy) + 1}"]`;
    case 'gift': {
      const row = playersFromActive(view).findIndex(({ role }) => role === control.to);
      return `.recipients li:nth-child(${row}) button:nth-of-type(${CURRENCIES.indexOf(control.currency) + 1})`;
    }

    default:
      return `.table [aria-keyshortcuts~="${SHORTCUT_OF[control.kind]}"]`;
  }
}

/** Rings the table's own control and brings it into view, until the returned function is called. */
export function pointAt(selector: string): () => void {
  const control = document.querySelector(selector);
  control?.setAttribute('data-coached', '');
  // A prompt's own buttons are always in view.
  if (!control?.closest('.ask-actions')) control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return () => control?.removeAttribute('data-coached');
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
