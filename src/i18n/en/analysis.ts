export const analysis = {
  'computer.idle': 'Idle',
  'computer.novice': 'Novice',
  'computer.team': 'Team player',
  'computer.planner': 'Planner',
  'simulate.heading':
    '{games, plural, one {# game} other {# games}} by {player}: {roles} roles, {difficulty}, seed {seed}',
  'simulate.mean': 'Mean development: {mean} (standard error {error})',
  'simulate.locations': 'Mean locations: {resilient} resilient, {open} open, {destroyed} destroyed',
  'simulate.about-file': '{file}: {problem}',
};
