export const languages = {
  'languages.title': 'Add or correct a language',
  'languages.added': 'Added on this device',
  'languages.progress': '{count, number} of {total, number} texts',
  'languages.damaged': 'Damaged language',
  'languages.missing': 'That language is not on this device.',
  'languages.export-named': 'Export {name}',
  'languages.remove-named': 'Remove {name}',
  'languages.remove-help': 'Its texts will be gone from this device. Export it first to keep a copy.',
  'languages.step-export': '1. Get the spreadsheet',
  'languages.step-translate': '2. Fill in the Translation column',
  'languages.step-translate-help':
    'Translate or correct as many rows as you like, and leave the rest empty. Keep the words in curly brackets, such as {simple}, as they are. In {plural}, change only “{one}” and “{other}”.',
  'languages.step-import': '3. Bring it back, as CSV or xlsx',
  'languages.read': '{count, plural, one {# text is} other {# texts are}} ready to use.',
  'languages.faults':
    '{count, plural, one {# row has a problem and} other {# rows have problems and}} will be left out. You can mend the sheet and bring it back again.',
  'languages.row': 'Row {row} ({key}): {fault}',
  'languages.fault.broken':
    'the curly brackets, or the words that control them, are broken. Compare them with the English.',
  'languages.fault.missing': '{placeholder} is missing.',
  'languages.fault.unknown':
    '{placeholder} is not in the English. A word in curly brackets must stay untranslated.',
  'languages.fault.too-long': 'the text is longer than {limit, number} characters.',
  'languages.fault.unknown-key': 'this version of the game has no such key.',
  'languages.fault.repeated': 'row {row} already translates this key differently.',
  'languages.no-header':
    'No row has the headings Key and Translation. Start from the exported spreadsheet and keep its first row.',
  'languages.nothing': 'The Translation column is empty. Type there, or correct the Filipino column.',
  'languages.name': 'Name of the language, such as Waray',
  'languages.no-name': 'Give the language a name.',
  'languages.code': 'Code for screen readers, such as “war” for Waray (optional)',
  'languages.bad-code': '{found} is not a language code. Use one such as “war” or “ceb”, or leave it empty.',
  'languages.base': 'Empty rows show in',
  'languages.base-help': 'To correct the Filipino, choose Filipino.',
  'languages.use': 'Use this language',
  'languages.replace': 'Add to {name}',
  'languages.too-many-brackets':
    'The translations have more than {limit, number} pairs of curly brackets in all.',
  'languages.fault.in-filipino':
    'the Filipino was changed, but this sheet is for another language. Send corrections to the Filipino in a sheet of their own.',
  'languages.fault.formula':
    'the cell holds the formula error {found}. Type the text again, starting with an apostrophe.',
  'languages.fault.lost-signs':
    'the spreadsheet has turned a sign or letter into “?”. Type it again, and save as “CSV UTF-8” or xlsx.',
};
