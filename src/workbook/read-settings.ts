import { finder, suggestion } from '../data/names';
import { Unreadable } from '../notation/cells';
import { assignSetting, findSetting, SETTINGS } from '../notation/settings';
import { type Campaign, DEFAULT_SETTINGS, type Locks, type Problem } from '../rules/campaign';
import { addressOf, cellAt, lockAt, type Table, textAt } from './table';

/** Rows of the Settings sheet that are no setting: the whole party's Do cell, and its report. */
export const COMMAND_ROWS = [
  {
    field: 'do',
    name: 'Do for the party',
    meaning: 'Type a command for everyone: sleep, rest 2h, center, new day, end scene, next, undo.',
  },
  { field: 'doResult', name: 'Do Result', meaning: 'What the last command for the party did.' },
];

const findCommandRow = finder(COMMAND_ROWS);

export function readSettings(table: Table, problems: Problem[]): Pick<Campaign, 'settings' | 'lockedSettings'> {
  const settings = { ...DEFAULT_SETTINGS };
  const lockedSettings: Locks = {};
  for (const row of table.rows) {
    const name = textAt(table, row, 'setting');
    const setting = findSetting(name);
    const field = (setting ?? findCommandRow(name))?.field;
    const cell = addressOf(table, row, 'value');
    const earlier = table.rowOf.get(field ?? '');
    if (field && earlier === undefined) table.rowOf.set(field, row);
    if (!setting) {
      const hint =
        !field &&
        name.length > 8 &&
        suggestion(
          name,
          SETTINGS.map((known) => known.name),
        );
      const where = addressOf(table, row, 'setting');
      if (hint)
        problems.push({ cell: where, text: `"${name}" in ${where} is no setting, so it has no effect.${hint}` });
    } else if (earlier !== undefined) {
      const text = `${setting.name} is set in both ${addressOf(table, earlier, 'value')} and ${cell}. Clear one of the rows.`;
      problems.push({ cell, text, setting: setting.field });
    } else {
      const lock = lockAt(table, row, 'value');
      if (lock) lockedSettings[setting.field] = lock;
      try {
        assignSetting(settings, setting, cellAt(table, row, 'value'));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        problems.push({ cell, text: `${setting.name} in ${cell} ${error.message}.`, setting: setting.field });
      }
    }
  }
  return { settings, lockedSettings };
}
