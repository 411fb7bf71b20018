export const report = {
  'report.title': 'Workshop report',
  'report.overview': 'At a glance',
  'report.figure.people': '{count, plural, one {participant} other {participants}}',
  'report.figure.tables': '{count, plural, one {table} other {tables}}',
  'report.figure.games': '{count, plural, one {game} other {games}}',
  'report.figure.actions': '{count, plural, one {planned action} other {planned actions}}',
  'report.what':
    'Uncertain Waters is a cooperative board game. Each table takes the roles of a town’s leaders and residents, and spends scarce money and influence to make places resilient before floods destroy them.',
  'report.scenario':
    'Town: {town}. Roles: {roles}. Difficulty: {difficulty}. Game code: {code}. Check code: {check}.',
  'report.no-assessment':
    'A game’s score is no risk assessment: it says nothing about how safe a real place is.',
  'report.no-impact':
    'A same-day change of answers proves no impact: it does not show that anything will last, or that the workshop caused it.',
  'report.no-attendance': 'Attendance was not recorded.',
  'report.everyone': 'Everyone',
  'report.asked': 'Asked',
  'report.sample': 'Sample size',
  'report.not-asked': 'No hands were counted (n = 0).',
  'report.questions-help':
    'Answers were counted by a show of hands, so people could see each other’s. Those who answered before and after may not be the same people.',
  'report.results': 'The tables side by side',
  'report.game': 'Game',
  'report.remarks': 'Remarks',
  'report.different-scenario':
    'A game marked “Different scenario” had another town, rules or floods, so its counts cannot be compared fairly with the rest.',
  'report.places': 'Places at the end of each game',
  'report.places-help': 'A resilient place is safe from floods for good. An open one is still at risk.',
  'report.rematches': 'First game against second',
  'report.rematches-help':
    'Each cell reads first game → second game. A table that plays the same floods again knows what is coming, so a better result may be memory as much as learning.',
  'report.boards': 'Final boards',
  'report.counts': '{resilient} resilient, {open} open, {destroyed} destroyed',
  'report.square': '{space} · Z{zone}',
  'report.boards-help':
    'Each square gives its space and zone, the place and its tokens. ★ is resilient and × is destroyed. Zone 1 is upland, 2 lowland, 3 coast and 4 river.',
  'report.development': 'Development over time',
  'report.development-help':
    'It rises by 1 when a place becomes resilient and falls by 2 when one is destroyed, and it stops at either end of its tracker.',
  'report.strategies': 'Strategies',
  'report.strategies-help': 'How many times each game used a strategy of each kind.',
  'report.strategy': 'Strategy',
  'report.games-using': 'Games that used it',
  'report.giving': 'Giving',
  'report.given-freely': 'Gifts',
  'report.giving-help': 'Peso and Power cards that one role passed to another.',
  'report.no-actions': 'No actions were planned.',
  'report.notes': 'Notes',
  'report.no-notes': 'No notes were taken.',
  'report.at-turn': 'Turn {turn}: {text}',
  'report.overrides': 'Facilitators’ overrides',
  'report.no-overrides': 'No overrides were recorded.',
  'report.players': 'Players',
  'report.about': 'Rules and credit',
  'report.rules-version': 'Rules version {version}.',
  'report.house-rules': 'House rules were in use.',
  'report.nothing-read': 'No file could be read, so no report was written.',
  'report.second-workshop': 'This is a second workshop, and a report covers one. Make its report separately.',
  'report.not-a-folder': 'This is not a folder.',
  'report.wrote': 'Wrote {file}',
  'report.same-floods': 'Games on one scenario meet the same floods.',
  'report.same-cards':
    'Games on one scenario draw the same cards. Those marked “Real dice” rolled their own, so their floods did other damage.',
  'report.copies-merged': 'Merged with the other copy of this workshop.',
  'report.copies-differ':
    'Merged with the other copy of this workshop. Where their text differs, the copy that was saved more often is used.',
  'report.kept-edited': 'The report.docx that was here may have been edited, so it is kept as {file}',
};
