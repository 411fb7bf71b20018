import { defineWords } from '../../kit/words/registry.ts';

const words = defineWords({
  'backup.kept': [
    'This browser has agreed to keep what is stored here. Clearing its data by hand still deletes it.',
    'Pumayag ang browser na panatilihin ang nakatago rito. Mabubura pa rin ito kung ikaw ang maglilinis ng data.',
  ],
  'backup.not-kept': [
    'This browser may delete what is stored here when space runs low. Installing the game makes that less likely, and a backup makes it harmless.',
    'Maaaring burahin ng browser ang nakatago rito kapag kulang na ang espasyo. Mas malabo itong mangyari kung naka-install ang laro, at walang mawawala kung may backup.',
  ],
  'backup.make': ['Back up', 'Mag-backup'],
  'backup.make-help': [
    'One file holds all your games, towns, editions, catchments, languages, workshops and settings, with any names in them. Keep it somewhere other than this device.',
    'Nasa iisang file ang lahat ng iyong laro, bayan, edisyon, lunas-ilog, wika, workshop at setting, pati ang mga pangalan doon. Itago ito sa labas ng device na ito.',
  ],
  'backup.make-button': ['Make the backup file', 'Gawin ang backup file'],
  'backup.restore': ['Restore', 'Ibalik mula sa backup'],
  'backup.restore-help': [
    'Adds what this device lacks. Nothing already here is replaced.',
    'Idinaragdag ang wala pa sa device na ito. Walang mapapalitan sa narito na.',
  ],
  'backup.restoring': ['Restoring: {done, number} of {total, number}', 'Ibinabalik: {done, number} sa {total, number}'],
  'backup.restored': [
    '{added, plural, one {# item was} other {# items were}} added, and {present, plural, =0 {none was} one {# was} other {# were}} already here.',
    '{added} ang naidagdag, at {present} ang narito na dati.',
  ],
  'backup.unreadable': ['{id} was left out. {reason}', 'Hindi naisama ang {id}. {reason}'],
  'backup.unknown-shelf': ['This version does not store things of the kind {found}.', 'Hindi nagtatago ang bersiyong ito ng uring {found}.'],
  'backup.erase': ['Erase everything stored', 'Burahin ang lahat ng nakatago'],
  'backup.erase-question': ['Erase everything on this device?', 'Burahin ang lahat sa device na ito?'],
  'backup.erase-help': [
    'Every game, town, edition, catchment, language, workshop and setting will be gone for good. Files you have exported are not touched.',
    'Tuluyan nang mawawala ang bawat laro, bayan, edisyon, lunas-ilog, wika, workshop at setting. Hindi gagalawin ang mga file na na-export mo.',
  ],
  'backup.erase-confirm': ['Erase everything', 'Burahin ang lahat'],
  'backup.not-stored': [
    '{count, plural, one {# item} other {# items}} could not be stored. Free some space, then restore again.',
    'Hindi na-save ang {count, plural, one {# item} other {# na item}}. Magbakante ng espasyo, at ibalik muli.',
  ],
  'backup.settings-kept': ['This device’s settings were kept.', 'Hindi ginalaw ang mga setting ng device na ito.'],
  'backup.take-settings': ['Use the backup’s settings', 'Gamitin ang mga setting ng backup'],
  'backup.erase-failed': [
    'The browser did not let the games be erased, so they may still be here. Try again, or clear this site’s data in the browser’s settings.',
    'Hindi pinayagan ng browser na mabura ang mga laro, kaya maaaring narito pa ang mga ito. Subukan muli, o burahin ang data ng site na ito sa mga setting ng browser.',
  ],
});

declare module '../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
