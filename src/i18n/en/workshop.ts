export const workshop = {
  'workshop.table': 'Table {table}',
  'workshop.table-game': '{table}, game {sitting}',
  'workshop.question.1': 'Do you know which places in our community are most at risk from floods?',
  'workshop.question.2': 'Can you name something that we could do before the next flood?',
  'workshop.question.3': 'Do you feel that you have a say in how our community prepares?',
  'workshop.question.4': 'Do you know whom to ask for help to protect a place?',
  'workshop.question.5': 'Do you expect climate change to make floods here worse?',
  'workshop.missing': 'That workshop is not on this device. It may have been deleted.',
  'workshop.too-many-results': 'A workshop holds at most {limit} results.',
  'workshop.too-many-moves': 'Together, the games hold more moves and notes than one workshop can take.',
  'workshop.bad-game': 'Game {sitting} of table {table} cannot be read. {reason}',
};
