export const report = {
  'report.title': 'Workshop report',
};
