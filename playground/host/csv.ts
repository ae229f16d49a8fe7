import Papa from 'papaparse';

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not UTF-8 text. Save it as "CSV UTF-8" and try again.');
  }
}

/** Each cell as text. */
export function readCsv(bytes: Uint8Array): string[][] {
  const { data, errors } = Papa.parse<string[]>(decode(bytes).replace(/\r\n?/g, '\n'));
  const fault = errors.find(({ type }) => type === 'Quotes');
  if (fault)
    throw new Error(`Row ${(fault.row ?? 0) + 1} of the CSV has a stray quotation mark. Mend it and try again.`);
  return data;
}
