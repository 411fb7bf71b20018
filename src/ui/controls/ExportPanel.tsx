import { Copy, Download, Share2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { MessageKey } from '../../i18n/message.ts';
import { canShare, copyText, download, share, type OutgoingFile } from '../../platform/files.ts';
import { Button } from './Button.tsx';
import './fields.css';
import { useT } from './useT.ts';

/** Every way to get a file out. Text that can be selected by hand works even where all the others are blocked. */
export function ExportPanel({ file }: { file: OutgoingFile }): ReactElement {
  const t = useT();
  const [status, setStatus] = useState<MessageKey | null>(null);
  const [textShown, setTextShown] = useState(false);
  const textBox = useRef<HTMLTextAreaElement>(null);
  const text = typeof file.content === 'string' ? file.content : null;

  function save(): void {
    download(file);
    setStatus(text === null ? 'export.downloading' : 'export.downloading-or-copy');
  }

  async function send(): Promise<void> {
    setStatus((await share(file)) ? null : 'export.share-failed');
  }

  async function copy(content: string): Promise<void> {
    setTextShown(true);
    setStatus((await copyText(content)) ? 'export.copied' : 'export.copy-by-hand');
    textBox.current?.select();
  }

  return (
    <div className="stack">
      <div className="row">
        <Button look="primary" icon={Download} onClick={save}>
          {t('export.download')}
        </Button>
        {canShare(file) && (
          <Button icon={Share2} onClick={() => void send()}>
            {t('export.share')}
          </Button>
        )}
        {text !== null && (
          <Button icon={Copy} onClick={() => void copy(text)}>
            {t('export.copy')}
          </Button>
        )}
      </div>
      <output className="hint">{status ? t(status, { name: file.name }) : file.name}</output>
      {textShown && text !== null && (
        <textarea
          ref={textBox}
          readOnly
          rows={4}
          value={text}
          aria-label={t('export.text')}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
