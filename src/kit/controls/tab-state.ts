/** State that outlasts a reload, until the tab closes. What is kept is checked before it is used. */

import { useState } from 'react';
import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { readTabValue, writeTabValue } from '../browser/preferences.ts';
import type { Schema } from '../files/schema.ts';

function kept<Value>(name: string, schema: Schema<Value>, fresh: Value): Value {
  return v.parse(v.fallback(schema, fresh), readTabValue(name));
}

export function createTabStore<Value>(
  name: string,
  schema: Schema<Value>,
  fresh: NoInfer<Value>,
): UseBoundStore<StoreApi<Value>> {
  const store = create<Value>(() => kept(name, schema, fresh));
  store.subscribe((value) => writeTabValue(name, value));
  return store;
}

export function useTabState<Value>(
  name: string,
  schema: Schema<Value>,
  fresh: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => kept(name, schema, fresh));
  function keep(next: Value): void {
    setValue(next);
    writeTabValue(name, next);
  }
  return [value, keep];
}
