import { useCallback } from 'react';
import type { RoleCount } from '../../edition/printed.ts';
import type { Town } from '../../edition/town.ts';
import { loadTown, townShelf } from '../../store/towns.ts';
import { useLoaded, type Loaded } from '../controls/useLoaded.ts';
import { useT } from '../controls/useT.ts';

/** The town that a `TownPicker` names. The empty id gives null: a town dealt at random. */
export function useTown(id: string, roles: RoleCount): Loaded<Town | null> {
  const t = useT();
  const load = useCallback(async () => (id ? loadTown(id, roles, t) : null), [id, roles, t]);
  const loaded = useLoaded(load, townShelf.subscribe);
  return id ? loaded : { value: null };
}
