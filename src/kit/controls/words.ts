import { defineWords } from '../words/registry.ts';

const words = defineWords({
  'common.back': ['Back', 'Bumalik'],
  'common.home': ['Home', 'Simula'],
  'common.close': ['Close', 'Isara'],
  'common.cancel': ['Cancel', 'Kanselahin'],
  'common.delete': ['Delete', 'Burahin'],
  'common.export': ['Export', 'I-export'],
  'common.undo': ['Undo', 'Bawiin'],
  'common.redo': ['Redo', 'Gawin muli'],
  'common.delete-one': ['Delete: {what}', 'Burahin: {what}'],
  'common.delete-help': ['This cannot be undone.', 'Hindi na ito maibabalik.'],
  'settings.full-screen': ['Full screen', 'Buong screen'],
  'common.loading': ['Loading…', 'Sandali lang…'],
  'common.fewer': ['Less: {label}', 'Bawasan: {label}'],
  'common.more': ['More: {label}', 'Dagdagan: {label}'],
  'common.not-a-count': ['Type a whole number from 0 to {max, number}.', 'Mag-type ng buong numero mula 0 hanggang {max, number}.'],
  'export.download': ['Download', 'I-download'],
  'export.share': ['Share', 'Ibahagi'],
  'export.copy': ['Copy as text', 'Kopyahin bilang teksto'],
  'export.text': ['The file as text', 'Ang file bilang teksto'],
  'export.downloading': ['Downloading {name}.', 'Dina-download ang {name}.'],
  'export.downloading-or-copy': [
    'Downloading {name}. If nothing arrives, copy it as text.',
    'Dina-download ang {name}. Kung walang dumating, kopyahin ito bilang teksto.',
  ],
  'export.share-failed': ['This browser could not share the file. Try another way.', 'Hindi naibahagi ng browser ang file. Sumubok ng ibang paraan.'],
  'export.copied': ['Copied. Paste it into a message or a note.', 'Nakopya na. I-paste ito sa mensahe o tala.'],
  'export.copy-by-hand': [
    'This browser blocks copying. Select all the text below and copy it yourself.',
    'Bawal kumopya sa browser na ito. Piliin ang buong teksto sa ibaba at ikaw ang kumopya.',
  ],
  'export.in-app-browser': [
    'This app’s built-in browser cannot download files. Tap its ⋯ menu and choose “Open in browser”. What is saved here stays here, so copy it as text first where you can.',
    'Hindi makapag-download ang browser sa loob ng app na ito. Pindutin ang menu na ⋯ at piliin ang “Open in browser”. Maiiwan dito ang naka-save dito, kaya kopyahin muna ito bilang teksto kung maaari.',
  ],
  'import.choose': ['Choose a file', 'Pumili ng file'],
  'import.paste': ['Or paste it here', 'O i-paste rito'],
  'import.open-pasted': ['Open what is pasted', 'Buksan ang nai-paste'],
  'shelf.refused': [
    'That change was taken back, because what is saved would not open again with it. {reason}',
    'Binawi ang pagbabagong iyon dahil hindi na mabubuksan ang naka-save kapag isinama ito. {reason}',
  ],
  'figure.table': ['Table', 'Talaan'],
  'figure.save': ['Save as an image', 'I-save bilang larawan'],
  'figure.save-by-hand': [
    'If nothing downloads, press and hold the picture, or right-click it, to save it.',
    'Kung walang ma-download, pindutin nang matagal o i-right-click ang larawan para i-save ito.',
  ],
  'figure.no-image': [
    'This browser could not make the image. The table view has the same figures.',
    'Hindi nagawa ng browser na ito ang larawan. Nasa talaan ang parehong mga bilang.',
  ],
  'share.copy': ['Copy', 'Kopyahin'],
  'town.play': ['Play', 'Maglaro'],
  'town.edit': ['Edit', 'Baguhin'],
  'town.copy': ['Copy {name}', 'Kopyahin ang {name}'],
  'town.copy-of': ['{name} (copy)', '{name} (kopya)'],
  'town.delete': ['Delete {name}', 'Burahin ang {name}'],
  'document.word': ['Download for Word', 'I-download para sa Word'],
  'picture.preview': ['The picture, with the part that is kept', 'Ang larawan, at ang bahaging itatabi'],
  'picture.turn': ['Turn', 'Ipihit'],
  'picture.use': ['Use this picture', 'Gamitin ang larawang ito'],
  'picture.cut-left': ['Cut from the left', 'Bawasan sa kaliwa'],
  'picture.cut-right': ['Cut from the right', 'Bawasan sa kanan'],
  'picture.cut-top': ['Cut from the top', 'Bawasan sa itaas'],
  'picture.cut-bottom': ['Cut from the bottom', 'Bawasan sa ibaba'],
  'common.print': ['Print', 'I-print'],
  'share.no-link.file': [
    'This app was opened from a file, so a link would not work on another device. Send the text or the file.',
    'Binuksan ang app na ito mula sa file, kaya hindi gagana ang link sa ibang device. Ipadala ang teksto o ang file.',
  ],
  'share.no-link.this-device': [
    'This app’s address (localhost) works on this device only. Send the text or the file, or open the app at its network address to get a link and a QR code.',
    'Sa device na ito lang gumagana ang address ng app (localhost). Ipadala ang teksto o ang file, o buksan ang app sa address nito sa network para magkaroon ng link at QR code.',
  ],
  'share.no-link.too-long': ['This is too long for a link. Send the file.', 'Masyadong mahaba ito para sa link. Ipadala ang file.'],
  'share.no-qr': [
    'This is too long for a QR code that a phone can read. Send the link.',
    'Masyadong mahaba ito para sa QR code na mababasa ng telepono. Ipadala ang link.',
  ],
  'share.qr': ['QR code of the link', 'QR code ng link'],
  'share.link': ['The link', 'Ang link'],
});

declare module '../words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
