import type { ReactElement } from 'react';
import { setLensOn, useLensOn } from '../../store/table/lens.ts';
import { Switch } from '../controls/fields.tsx';
import { useT } from '../controls/useT.ts';

export function LensSwitch(): ReactElement {
  const t = useT();
  return <Switch label={t('lens.title')} hint={t('lens.help')} value={useLensOn()} onChange={setLensOn} />;
}
