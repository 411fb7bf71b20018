import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { CSV_TYPE } from '../../../src/kit/files/sheets/write-csv.ts';
import { canShare, share } from '../../../src/kit/browser/files.ts';
import { CountInput } from '../../../src/kit/controls/CountInput.tsx';
import { DOCX_TYPE } from '../../../src/kit/documents/docx/document.ts';

function Count() {
  const [count, setCount] = useState(0);
  return (
    <>
      <CountInput label="Hands" value={count} max={99} onChange={setCount} />
      <output>{count}</output>
    </>
  );
}

test.each(['1.5', '-3', '100'])('%s is refused in a count, and becomes no other number', async (typed) => {
  render(<Count />);
  await userEvent.type(screen.getByLabelText('Hands'), typed);
  expect(screen.getByRole('status')).toHaveTextContent(/^0$/);
  expect(screen.getByRole('alert')).toHaveTextContent('whole number');
});

test('only what a share sheet takes is offered to it, with no charset', async () => {
  const sheet = vi.fn();
  vi.stubGlobal('navigator', { canShare: () => true, share: sheet });
  const file = (type) => ({ name: 'file', type, content: '' });
  expect(['application/zip', DOCX_TYPE, CSV_TYPE].map((type) => canShare(file(type)))).toEqual([
    false,
    false,
    true,
  ]);
  await share(file(CSV_TYPE));
  expect(sheet.mock.calls[0][0].files[0].type).toBe('text/csv');
  vi.unstubAllGlobals();
});
