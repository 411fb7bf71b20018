import { Camera, FolderOpen } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from './Button.tsx';

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  /** Lets a phone offer its camera. */
  readonly pictures?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** It takes any file: phones grey out files whose type they do not know, and every reader checks what it gets. */
export function FileButton({ label, multiple, pictures, onFiles }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="primary" icon={pictures ? Camera : FolderOpen} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={pictures ? 'image/*' : undefined}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Lets the same file be chosen again after it is mended.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
