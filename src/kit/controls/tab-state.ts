/** State that outlasts a reload, until the tab closes. What is kept is checked before it is used. */

import { useState } from 'react';
import * as v from 'valibot';
import { readTabValue, writeTabValue } from '../browser/preferences.ts';
import type { Schema } from '../files/schema.ts';

export function useTabState<Value>(
  name: string,
  schema: Schema<Value>,
  fresh: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => v.parse(v.fallback(schema, fresh), readTabValue(name)));
  function keep(next: Value): void {
    setValue(next);
    writeTabValue(name, next);
  }
  return [value, keep];
}
