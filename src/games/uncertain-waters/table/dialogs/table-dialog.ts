import type { RoleId } from '../../rules/edition/edition.ts';

export type TableDialog =
  | { readonly kind: 'menu' | 'adviser' | 'log' | 'rules' | 'places' | 'settings' | 'export' | 'shortcuts' }
  | { readonly kind: 'role'; readonly role: RoleId };
