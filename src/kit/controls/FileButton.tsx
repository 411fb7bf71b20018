import { FolderOpen } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from './Button.tsx';

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** It takes any file: phones grey out files whose type they do not know, and every reader checks what it gets. */
export function FileButton({ label, multiple, onFiles }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="primary" icon={FolderOpen} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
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
