import type { backup as english } from '../en/backup.ts';
import type { TranslationOf } from '../message.ts';

export const backup: TranslationOf<typeof english> = {
  'backup.title': 'Backup at storage',
};
