// Offers the built script's cell functions to Univer's formula engine.

import {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  ErrorType,
  ErrorValueObject,
  FunctionType,
  type IFunctionInfo,
} from '@univerjs/preset-sheets-core';
import type { Outcome } from '../host/host';
import type { Place } from './formula-errors';

type Plain = string | number | boolean;

/** Read from the doc comments, as Google does. */
export function describeCellFunctions(code: string): IFunctionInfo[] {
  const stubs = code.matchAll(/^\/\*\*\n \* (.*)\n((?: \* @param.*\n)*) \* @customfunction\n \*\/\nfunction (\w+)/gm);
  return [...stubs].map(([, description = '', parameters = '', functionName = '']) => ({
    functionName,
    description,
    abstract: description,
    functionType: FunctionType.User,
    functionParameter: [...parameters.matchAll(/\} (\w+) (.*)/g)].map(([, name = '', detail = '']) => {
      return { name, detail, example: name, require: Number(!detail.startsWith('Optional')), repeat: 0 };
    }),
  }));
}

function plain(value: BaseValueObject | null | undefined): Plain {
  return !value || value.isNull() ? '' : value.getValue();
}

/** One cell arrives as a range of one, and Google would give it bare. */
function argumentOf(value: BaseValueObject): Plain | Plain[][] {
  if (!(value instanceof ArrayValueObject)) return plain(value);
  const rows = Array.from({ length: value.getRowCount() }, (_, row) =>
    Array.from({ length: value.getColumnCount() }, (_, column) => plain(value.get(row, column) ?? undefined)),
  );
  return rows.flat().length === 1 ? (rows[0]?.[0] ?? '') : rows;
}

/** A throw would stop the engine for good, so an error is returned, and its message is the caller's to show. */
export function cellFunction(run: (args: unknown[], place: Place) => Outcome): new (name: string) => BaseFunction {
  return class extends BaseFunction {
    override minParams = 0;
    override maxParams = 255;

    override calculate(...args: BaseValueObject[]): BaseValueObject {
      const { value, error } = run(args.map(argumentOf), {
        sheetId: this.subUnitId ?? '',
        row: this.row,
        column: this.column,
      });
      if (error) return ErrorValueObject.create(ErrorType.VALUE);
      if (Array.isArray(value)) return ArrayValueObject.createByArray(value);
      return ArrayValueObject.createByArray([[value as Plain]]).getFirstCell();
    }
  };
}
