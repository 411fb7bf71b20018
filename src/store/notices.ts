import { create } from 'zustand';
import { reasonOf } from '../files/problem.ts';
import { message, type Message } from '../i18n/message.ts';

/** One passing notice at a time. It stays until it is dismissed or the screen changes. */
export const useNotice = create<{ notice: Message | null }>(() => ({ notice: null }));

export function notify(notice: Message): void {
  useNotice.setState({ notice });
}

export function notifyRefusedEdit(error: unknown): void {
  notify(message('shelf.refused', { reason: reasonOf(error) }));
}

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}
