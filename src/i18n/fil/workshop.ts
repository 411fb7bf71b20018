import type { workshop as english } from '../en/workshop.ts';
import type { TranslationOf } from '../message.ts';

export const workshop: TranslationOf<typeof english> = {
  'workshop.table': 'Mesa {table}',
  'workshop.table-game': '{table}, laro {sitting}',
  'workshop.question.1':
    'Alam ba ninyo kung aling mga lugar sa ating komunidad ang pinakananganganib sa baha?',
  'workshop.question.2': 'May masasabi ba kayong maaari nating gawin bago ang susunod na baha?',
  'workshop.question.3': 'Pakiramdam ba ninyo ay may boses kayo sa paghahanda ng ating komunidad?',
  'workshop.question.4': 'Alam ba ninyo kung kanino hihingi ng tulong para maprotektahan ang isang lugar?',
  'workshop.question.5': 'Inaasahan ba ninyong palalalain ng pagbabago ng klima ang mga baha rito?',
  'workshop.missing': 'Wala sa device na ito ang workshop na iyon. Maaaring nabura na ito.',
  'workshop.too-many-results': 'Hanggang {limit} resulta lang ang kasya sa isang workshop.',
  'workshop.too-many-moves':
    'Kapag pinagsama, mas marami ang mga galaw at tala ng mga laro kaysa sa kasya sa isang workshop.',
  'workshop.bad-game': 'Hindi mabasa ang laro {sitting} ng mesa {table}. {reason}',
};
