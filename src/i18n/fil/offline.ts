import type { offline as english } from '../en/offline.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const offline: TranslationOf<typeof english> = {
  'offline.preparing': 'Naghahanda para gumana nang offline…',
  'offline.ready': 'Puwede nang laruin nang offline',
  'offline.unavailable': 'Kailangan ng pahinang ito ang koneksiyon nito',
  'offline.single-file': 'Gumagana nang offline ang kopyang ito',
  'offline.download': 'I-download ang laro bilang isang file',
  'offline.update-ready': 'May bagong bersiyon na. Mananatili ang mga naka-save mong laro.',
  'offline.update-now': 'I-update na',
  'offline.update-later': 'Mamaya na',
};
