import type { report as english } from '../en/report.ts';
import type { TranslationOf } from '../message.ts';

export const report: TranslationOf<typeof english> = {
  'report.title': 'Ulat ng workshop',
};
