import type { RoleId } from '../../rules/edition/edition.ts';

type Named = 'menu' | 'adviser' | 'log' | 'rules' | 'places' | 'settings' | 'export' | 'shortcuts';

/** A role opens that role's own dialog. */
export type TableDialog = Named | RoleId;
