import type { backup as english } from '../en/backup.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const backup: TranslationOf<typeof english> = {
  'backup.title': 'Backup at storage',
  'backup.reminder':
    'Sa browser na ito lang nakatago ang mga laro. Mabubura ang mga ito kapag nilinis ang data, kaya i-backup ang mahahalaga.',
  'backup.kept':
    'Pumayag ang browser na panatilihin ang nakatago rito. Mabubura pa rin ito kung ikaw ang maglilinis ng data.',
  'backup.not-kept':
    'Maaaring burahin ng browser ang nakatago rito kapag kulang na ang espasyo. Mas malabo itong mangyari kung naka-install ang laro, at walang mawawala kung may backup.',
  'backup.make': 'Mag-backup',
  'backup.make-help':
    'Nasa iisang file ang lahat ng iyong laro, bayan, edisyon, wika, workshop at setting, pati ang mga pangalan doon. Itago ito sa labas ng device na ito.',
  'backup.make-button': 'Gawin ang backup file',
  'backup.restore': 'Ibalik mula sa backup',
  'backup.restore-help': 'Idinaragdag ang wala pa sa device na ito. Walang mapapalitan sa narito na.',
  'backup.restoring': 'Ibinabalik: {done, number} sa {total, number}',
  'backup.restored': '{added} ang naidagdag, at {present} ang narito na dati.',
  'backup.unreadable': 'Hindi naisama ang {id}. {reason}',
  'backup.unknown-shelf': 'Hindi nagtatago ang bersiyong ito ng uring {found}.',
  'backup.erase': 'Burahin ang lahat ng nakatago',
  'backup.erase-question': 'Burahin ang lahat sa device na ito?',
  'backup.erase-help':
    'Tuluyan nang mawawala ang bawat laro, bayan, edisyon, wika, workshop at setting. Hindi gagalawin ang mga file na na-export mo.',
  'backup.erase-confirm': 'Burahin ang lahat',
  'shelf.refused':
    'Binawi ang pagbabagong iyon dahil hindi na mabubuksan ang naka-save kapag isinama ito. {reason}',
  'backup.not-stored':
    'Hindi na-save ang {count, plural, one {# item} other {# na item}}. Magbakante ng espasyo, at ibalik muli.',
  'backup.settings-kept': 'Hindi ginalaw ang mga setting ng device na ito.',
  'backup.take-settings': 'Gamitin ang mga setting ng backup',
  'backup.erase-failed':
    'Hindi pinayagan ng browser na mabura ang mga laro, kaya maaaring narito pa ang mga ito. Subukan muli, o burahin ang data ng site na ito sa mga setting ng browser.',
  'backup.safari':
    'Binubura ng browser na ito ang naka-save dito kapag pitong araw na hindi nabuksan. Gumawa ng backup, o gamitin ang Share → Add to Home Screen at doon ito ibalik.',
};
