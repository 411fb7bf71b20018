import type { scenario as english } from '../en/scenario.ts';
import type { TranslationOf } from '../message.ts';

export const scenario: TranslationOf<typeof english> = {
  'packed.too-large': 'Lampas ito sa {limit} MB kapag binuklat, kaya masyadong malaki para buksan.',
  'packed.cut-off': 'Putol ang dulo ng link o teksto. Kopyahin ito nang buo, o hingin ang file.',
  'packed.changed': 'May bahagi ng link o teksto na nawala o nabago. Kopyahin itong muli, o hingin ang file.',
  'scenario.not-found': 'Walang senaryo, link o code ng laro rito.',
  'scenario.unplayable': 'Hindi malalaro ang senaryong ito. {reason}',
};
