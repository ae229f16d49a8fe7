/** A creature's name, for matching: case, spacing and Latin accents do not count. */
export function nameKey(text: string): string {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f\u200b\ufeff]/g, '');
  return plain.toLowerCase().replace(/\s+/g, ' ').trim();
}

/** A word of the game or a header, for matching: punctuation does not count either. */
export function wordKey(text: string): string {
  return nameKey(text).replace(/[ ._\-–—'’:!?()*,]/g, '');
}

export interface Named {
  name: string;
  aliases?: readonly string[];
}

/** A lookup by name or alias, in any spelling. The index is built on first use, to keep start-up short. */
export function finder<Row extends Named>(rows: readonly Row[]): (text: string) => Row | undefined {
  let index: Map<string, Row> | undefined;
  return (text) => {
    index ??= new Map(
      rows.flatMap((row) =>
        [row.name, ...[row.name, ...(row.aliases ?? [])].map(wordKey)].map((key): [string, Row] => [key, row]),
      ),
    );
    return index.get(text) ?? index.get(wordKey(text));
  };
}

function editDistance(from: string, to: string): number {
  let previous = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (const letter of from) {
    const row = [(previous[0] ?? 0) + 1];
    for (let at = 0; at < to.length; at++) {
      const swap = (previous[at] ?? 0) + (letter === to[at] ? 0 : 1);
      row.push(Math.min(swap, (row[at] ?? 0) + 1, (previous[at + 1] ?? 0) + 1));
    }
    previous = row;
  }
  return previous[to.length] ?? 0;
}

/** ` Did you mean X?`, or nothing when no name is near. */
export function suggestion(text: string, names: readonly string[]): string {
  const typed = wordKey(text).slice(0, 40);
  let best = { name: '', distance: Math.ceil(typed.length / 2) + 1 };
  for (const name of names) {
    const distance = editDistance(typed, wordKey(name).slice(0, 40));
    if (distance < best.distance) best = { name, distance };
  }
  return best.name ? ` Did you mean ${best.name}?` : '';
}
