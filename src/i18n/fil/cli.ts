import type { cli as english } from '../en/cli.ts';
import type { TranslationOf } from '../../kit/words/message.ts';

export const cli: TranslationOf<typeof english> = {
  'cli.no-such-file': 'Walang ganitong file.',
  'cli.no-such-folder': 'Walang ganitong folder na mapaglalagyan ng file.',
  'cli.is-folder': 'Folder ito, hindi file.',
  'cli.no-permission': 'Wala kang pahintulot na gamitin ang file na ito.',
  'cli.not-built': 'Hindi pa nabubuo ang laro. Patakbuhin muna ang “npm run build”.',
  'cli.port-in-use':
    'May gumagamit na ng port {port}. Itigil ang programang gumagamit nito, o pumili ng iba gamit ang --port.',
  'cli.port-forbidden':
    'Wala kang pahintulot na gamitin ang port {port}. Pumili ng mas mataas sa 1023 gamit ang --port.',
  'cli.unknown-host':
    'Hindi address ng computer na ito ang “{host}”. Gamitin ang --host 0.0.0.0 para sa lokal na network.',
  'cli.serving': 'Handa na ang Uncertain Waters sa {address}',
  'cli.serving-network': 'Sa mga tablet at teleponong nasa iisang network, buksan ang {address}',
  'cli.serving-no-network':
    'Wala pa sa anumang network ang computer na ito. Kumonekta o magbukas ng hotspot, saka ito patakbuhin ulit.',
  'cli.serving-loopback':
    'Ang computer na ito lang ang makapagbubukas nito. Para makasali ang mga tablet, idagdag ang --host 0.0.0.0',
  'cli.serving-stop': 'Pindutin ang Ctrl+C para itigil.',
  'cli.result-over': 'Resulta: {band}. {title}.',
  'cli.result-unfinished': 'Resulta: hindi pa tapos, matapos ang {played} sa {total} na tira.',
  'cli.result-trackers': 'Kaunlaran: {development}. Posisyon ng klima: {climate}.',
  'cli.result-places': 'Mga lugar: {resilient} ang matatag, {open} ang bukas, {destroyed} ang nawasak.',
  'cli.result-player': 'Nasa {place} si {who}, hawak ang {amount}.',
  'cli.earlier-rules':
    'Nagsimula ang larong ito sa ibang mga tuntunin, kaya nagsisimula ang kuwento kung saan natapos ang mga iyon.',
};
