export const scenario = {
  'packed.too-large': 'It unpacks to more than {limit} MB, which is too large to open.',
  'packed.cut-off': 'The end of the link or text is missing. Copy all of it, or ask for the file.',
  'packed.changed':
    'Part of the link or text was lost or changed on the way. Copy it again, or ask for the file.',
  'scenario.not-found': 'There is no scenario, link or game code in this.',
  'scenario.unplayable': 'This scenario cannot be played. {reason}',
};
