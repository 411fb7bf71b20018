import { Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { copyFrom } from '../browser/files.ts';
import { Button } from './Button.tsx';
import { Field } from './fields.tsx';
import { useT } from './useT.ts';

/** The text stays in view, so that it can be copied by hand where the clipboard is blocked. */
export function CopyField({ label, text }: { label: string; text: string }): ReactElement {
  const t = useT();
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    if (box.current) setCopied(await copyFrom(box.current));
  }

  return (
    <div className="stack">
      <div className="row">
        <Button look="primary" icon={Copy} onClick={() => void copy()}>
          {t('share.copy')}
        </Button>
        <output className="hint">
          {copied !== null && t(copied ? 'export.copied' : 'export.copy-by-hand')}
        </output>
      </div>
      <Field label={label}>
        <textarea
          ref={box}
          className="copy-text"
          readOnly
          rows={3}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      </Field>
    </div>
  );
}
