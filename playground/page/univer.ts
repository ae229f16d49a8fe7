import { UniverSheetsConditionalFormattingPreset } from '@univerjs/preset-sheets-conditional-formatting';
import formattingWords from '@univerjs/preset-sheets-conditional-formatting/locales/en-US';
import { CalculationMode, UniverSheetsCorePreset } from '@univerjs/preset-sheets-core';
import coreWords from '@univerjs/preset-sheets-core/locales/en-US';
import { UniverSheetsDataValidationPreset } from '@univerjs/preset-sheets-data-validation';
import validationWords from '@univerjs/preset-sheets-data-validation/locales/en-US';
import { UniverSheetsNotePreset } from '@univerjs/preset-sheets-note';
import noteWords from '@univerjs/preset-sheets-note/locales/en-US';
import { createUniver, type FUniver, LocaleType, mergeLocales } from '@univerjs/presets';
import type { Outcome } from '../host/host';
import { cellFunction, describeCellFunctions } from './cell-functions';
import type { Place } from './formula-errors';
import '@univerjs/preset-sheets-core/lib/index.css';
import '@univerjs/preset-sheets-conditional-formatting/lib/index.css';
import '@univerjs/preset-sheets-data-validation/lib/index.css';
import '@univerjs/preset-sheets-note/lib/index.css';

export function startUniver(
  code: string,
  runCellFunction: (name: string, args: unknown[], place: Place) => Outcome,
): FUniver {
  const description = describeCellFunctions(code);
  const core = UniverSheetsCorePreset({
    container: 'grid',
    ribbonType: 'simple',
    sheets: { disableForceStringAlert: true, disableForceStringMark: true },
    formula: {
      description,
      initialFormulaComputing: CalculationMode.FORCED,
      function: description.map(({ functionName: name }) => [
        cellFunction((args, place) => runCellFunction(name, args, place)),
        name,
      ]),
    },
  });
  return createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreWords, validationWords, formattingWords, noteWords) },
    presets: [
      core,
      UniverSheetsDataValidationPreset(),
      UniverSheetsConditionalFormattingPreset(),
      UniverSheetsNotePreset(),
    ],
  }).univerAPI;
}

export function whenRendered(api: FUniver): Promise<void> {
  return new Promise((resolve) => {
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => {
      if (stage === api.Enum.LifecycleStages.Rendered) setTimeout(resolve);
    });
  });
}
