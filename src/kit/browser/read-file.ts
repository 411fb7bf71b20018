import { checkSize } from '../files/text.ts';

/** The size is checked before the file is read. */
export async function readFile(file: Blob, maxBytes: number): Promise<Uint8Array> {
  checkSize(file.size, maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readText(file: Blob, maxBytes: number): Promise<string> {
  const bytes = await readFile(file, maxBytes);
  return (await import('../files/decode.ts')).decodeText(bytes);
}
