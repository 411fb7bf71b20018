export const backup = {
  'backup.title': 'Backup and storage',
};
