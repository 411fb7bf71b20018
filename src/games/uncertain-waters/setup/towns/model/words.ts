import { defineWords } from '../../../../../kit/words/registry.ts';

const words = defineWords({
  'town.column.space': ['Space', 'Puwesto'],
  'town.column.location': ['Location', 'Lugar'],
  'town.column.name': ['Name', 'Pangalan'],
  'town.column.tokens': ['Tokens', 'Mga Token'],
  'town.column.note': ['Note', 'Tala'],
  'town.column.zone': ['Zone', 'Sona'],
  'town.sheet.row': ['Row {row}: {text}', 'Hanay {row}: {text}'],
  'town.sheet.lines': ['{first}\n{rest}', '{first}\n{rest}'],
  'town.sheet.no-header': [
    'No row has the headings Space, Location and Tokens. Put them in a row above the first location.',
    'Walang hanay na may mga pamagat na Puwesto, Lugar at Mga Token. Ilagay ang mga ito sa itaas ng unang lugar.',
  ],
  'town.sheet.missing-column': [
    'Row {row}: The header has no {columns} column. Space, Location and Tokens are all needed.',
    'Hanay {row}: Walang kolum na {columns}. Kailangan ang Puwesto, Lugar at Mga Token.',
  ],
  'town.sheet.two-columns': [
    'Row {row}: {first} and {second} could both be the {column} column. Rename or remove one.',
    'Hanay {row}: Parehong maaaring maging kolum na {column} ang {first} at {second}. Palitan ng pangalan o alisin ang isa.',
  ],
  'town.sheet.several': [
    'More than one sheet holds a town: {sheets}. Keep only one, or paste its cells.',
    'Higit sa isang sheet ang may bayan: {sheets}. Mag-iwan lang ng isa, o i-paste ang mga cell nito.',
  ],
  'town.sheet.no-locations': ['There are no locations below the header in row {row}.', 'Walang lugar sa ilalim ng mga pamagat sa hanay {row}.'],
  'town.sheet.no-space': ['The space number is missing.', 'Walang numero ng puwesto.'],
  'town.sheet.bad-space': [
    '{found} is not a space on the board. Use a whole number from {min} to {max}.',
    'Wala sa board ang puwestong {found}. Gumamit ng buong bilang mula {min} hanggang {max}.',
  ],
  'town.sheet.repeated-space': [
    'Space {space} is already in row {earlier}. A space can be listed only once.',
    'Nasa hanay {earlier} na ang puwesto {space}. Isang beses lang maaaring ilista ang puwesto.',
  ],
  'town.sheet.no-location': ['The type of location is missing.', 'Walang uri ng lugar.'],
  'town.sheet.bad-location': ['{found} is not a type of location. Use {types}.', 'Hindi uri ng lugar ang {found}. Gamitin ang {types}.'],
  'town.sheet.no-tokens': ['The tokens are missing. Give the location 1 to {max}.', 'Walang token. Bigyan ang lugar ng 1 hanggang {max}.'],
  'town.sheet.bad-tokens': [
    'The tokens must be a whole number from 1 to {max}, but are {found}.',
    'Dapat buong bilang mula 1 hanggang {max} ang mga token, pero {found} ang nakasulat.',
  ],
  'town.sheet.undeveloped-tokens': ['An undeveloped space holds no tokens.', 'Walang token ang bakanteng puwesto.'],
  'town.sheet.bad-zone': [
    '{found} is not a zone. Use 1 (upland), 2 (lowland), 3 (coast) or 4 (river).',
    'Hindi sona ang {found}. Gamitin ang 1 (kataasan), 2 (kapatagan), 3 (baybayin) o 4 (ilog).',
  ],
  'town.sheet.too-long': ['The {column} is longer than {limit} characters.', 'Lampas sa {limit} titik ang {column}.'],
  'town.sheet.formula-error': ['The {column} is {found}, from a broken formula.', '{found} ang {column}, mula sa sirang formula.'],
  'town.sheet.hidden-row': [
    'Another row seems to be inside this one, at {found}. Look for a stray quotation mark or a lost line break.',
    'Mukhang may isa pang hanay sa loob nito, sa {found}. Tingnan kung may ligaw na panipi o nagdikit na dalawang linya.',
  ],
  'town.sheet.stray-number': [
    'The tokens were read as {tokens}, and the note is only the number {found}. If a comma split a cell in two, put quotation marks around that cell.',
    '{tokens} ang nabasang token, at ang numerong {found} lang ang tala. Kung nahati ng kuwit ang isang cell, ipaloob ito sa panipi.',
  ],
  'town.sheet.extra-cell': [
    'The row has more cells than the header, ending in {found}. Give that column a heading, or put quotation marks around text with a comma in it.',
    'Mas marami ang cell kaysa sa mga pamagat; {found} ang huli. Lagyan ng pamagat ang kolum na iyon, o ipaloob sa panipi ang tekstong may kuwit.',
  ],
  'town.sheet.remark': ['{found} names no space, so it is passed over.', 'Walang tinutukoy na puwesto ang {found}, kaya nilaktawan ito.'],
  'town.sheet.other-total': [
    'The total says {found}, but the tokens above it add up to {sum}.',
    '{found} ang nakasulat na kabuuan, pero {sum} ang suma ng mga token sa itaas nito.',
  ],
  'town.sheet.unused': ['Columns that are not used: {columns}.', 'Mga kolum na hindi ginamit: {columns}.'],
  'town.sheet.dropped': ['the space is undeveloped, so {found} was not kept.', 'bakante ang puwesto, kaya hindi isinama ang {found}.'],
});

declare module '../../../../../kit/words/registry.ts' {
  interface Catalogue extends Readonly<typeof words> {}
}
