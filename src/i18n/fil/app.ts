import type { app as english } from '../en/app.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const app: TranslationOf<typeof english> = {
  'app.name': 'Uncertain Waters',
  'app.not-found': 'Walang laman dito',
  'app.not-found-help':
    'Walang patutunguhan ang address na ito. Kung galing ito sa link, baka naputol ang link.',
  'common.back': 'Bumalik',
  'common.home': 'Simula',
  'common.close': 'Isara',
  'common.cancel': 'Kanselahin',
  'common.delete': 'Burahin',
  'common.save': 'I-save',
  'common.export': 'I-export',
  'common.import': 'Mag-import',
  'common.print': 'I-print',
  'common.undo': 'Bawiin',
  'common.redo': 'Gawin muli',
  'common.delete-one': 'Burahin: {what}',
  'common.delete-help': 'Hindi na ito maibabalik.',
  'common.loading': 'Sandali lang…',
  'common.fewer': 'Bawasan: {label}',
  'common.more': 'Dagdagan: {label}',
  'home.tagline': 'Magtulungan para ipagsanggalang ang isang bayan sa baha, habang nagbabago ang klima.',
  'home.new-game': 'Bagong laro',
  'home.continue': 'Ituloy',
  'home.more': 'Iba pa',
  'home.credit':
    'Halaw sa board game nina Aaron Opdyke, Zoe Latham at Grace Barrett-Lennard. CC BY-NC-SA 4.0.',
  'about.title': 'Tungkol dito',
  'about.what':
    'Ang Uncertain Waters ay larong pagtutulungan para sa 4 hanggang 7 papel, edad 10 pataas. Sabay-sabay na nananalo o natatalo ang lahat.',
  'about.credit': 'Pagkilala at lisensiya',
  'about.licence':
    'Ang laro ay © 2024 Aaron Opdyke, Zoe Latham at Grace Barrett-Lennard. Ito at ang halaw na ito ay may lisensiyang CC BY-NC-SA 4.0:',
  'about.adaptation': 'Ang halaw na ito',
  'about.reconstructed':
    'Muling binuo ang mapa, mga panimulang token, mga palaso sa baraha, mga barahang baha at ang dalawang tracker, kaya maaaring iba ang mga ito sa nakalimbag na laro.',
  'about.art':
    'Sariling gawa ng proyektong ito ang mga guhit. Mula sa Lucide ang maliliit na icon (lisensiyang ISC). Ang titik ay Atkinson Hyperlegible Next ng Braille Institute (SIL Open Font Licence).',
  'about.privacy': 'Sa device na ito lang nakatago ang mga laro. Walang ipinapadala kahit saan.',
  'settings.title': 'Mga setting',
  'settings.language': 'Wika',
  'settings.model-translated':
    'Salin ng modelong AI ang Filipino at hindi pa nasusuri (model-translated, unreviewed).',
  'settings.text-size': 'Laki ng teksto',
  'settings.text-size.normal': 'Karaniwan',
  'settings.text-size.large': 'Malaki',
  'settings.text-size.largest': 'Pinakamalaki',
  'settings.projectorTheme': 'Matingkad na kulay, para sa projector',
  'settings.animation': 'Animasyon',
  'settings.sound': 'Tunog',
  'settings.shortcuts': 'Mga shortcut sa keyboard',
  'settings.full-screen': 'Buong screen',
  'storage.full':
    'Hindi nase-save: puno na ang storage ng device. Makakapaglaro pa kayo; i-export ang gawa bago isara ang pahina. Nasa menu ang pag-export ng laro.',
  'storage.unavailable':
    'Hindi nase-save: walang storage sa browser na ito. Makakapaglaro pa kayo; i-export ang gawa bago isara ang pahina. Nasa menu ang pag-export ng laro.',
  'session.caught-up': 'Nabago ang larong ito sa ibang tab. Nakasabay na ang tab na ito.',
  'session.kept-as-copy':
    'Naunang gumalaw ang ibang tab, at nakasabay na ang tab na ito. Nakatabi ang galaw mo bilang kopya sa Mga naka-save na laro.',
  'crash.title': 'Nagkaproblema ang screen na ito',
  'crash.help':
    'Hindi apektado ang iyong mga laro. Subukang muli, o i-export ang laro at buksan sa ibang device.',
  'crash.retry': 'Subukang muli',
  'crash.reload': 'I-reload ang pahina',
  'export.game': 'I-export ang laro',
  'export.download': 'I-download',
  'export.share': 'Ibahagi',
  'export.copy': 'Kopyahin bilang teksto',
  'export.text': 'Ang file bilang teksto',
  'export.downloading': 'Dina-download ang {name}.',
  'export.downloading-or-copy': 'Dina-download ang {name}. Kung walang dumating, kopyahin ito bilang teksto.',
  'export.share-failed': 'Hindi naibahagi ng browser ang file. Sumubok ng ibang paraan.',
  'export.copied': 'Nakopya na. I-paste ito sa mensahe o tala.',
  'export.copy-by-hand':
    'Bawal kumopya sa browser na ito. Piliin ang buong teksto sa ibaba at ikaw ang kumopya.',
  'import.choose': 'Pumili ng file',
  'import.paste': 'O i-paste rito',
  'import.open-pasted': 'Buksan ang nai-paste',
  'saves.title': 'Mga naka-save na laro',
  'saves.missing': 'Wala sa device na ito ang larong iyan. Baka nabura na.',
  'saves.untitled': 'Larong may {roles, plural, one {# papel} other {# na papel}}',
  'saves.progress': 'Tira {turn} sa {turns}',
  'saves.finished': '{band}: {title}',
  'common.not-a-count': 'Mag-type ng buong numero mula 0 hanggang {max, number}.',
  'export.in-app-browser':
    'Hindi makapag-download ang browser sa loob ng app na ito. Pindutin ang menu na ⋯ at piliin ang “Open in browser”. Maiiwan dito ang naka-save dito, kaya kopyahin muna ito bilang teksto kung maaari.',
  'saves.already-here': 'Nasa device na ito na ang laro, kaya bubukas ito sa pinakahuling kalagayan.',
  'setup.keep-own': 'Panatilihin ang bayan at sariling tuntuning pinili rito',
};
