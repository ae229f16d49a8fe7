// google.script.run, as a sidebar sees it.

interface Handlers {
  success?: (value: unknown) => void;
  failure?: (error: Error) => void;
}

/** Only plain data crosses. A Date fails a call on its way in, and blanks the whole answer on its way out. */
function holdsDate(value: unknown): boolean {
  if (typeof value !== 'object' || !value) return false;
  return 'getTime' in value || Object.values(value).some(holdsDate);
}

function copied(value: unknown): unknown {
  return value === undefined || holdsDate(value) ? null : JSON.parse(JSON.stringify(value));
}

export function scriptRunner(
  call: (name: string, args: unknown[]) => Promise<unknown>,
  handlers: Handlers = {},
): object {
  const builders: Record<string, unknown> = {
    withSuccessHandler: (success: Handlers['success']) => scriptRunner(call, { ...handlers, success }),
    withFailureHandler: (failure: Handlers['failure']) => scriptRunner(call, { ...handlers, failure }),
  };
  const remote =
    (name: string) =>
    (...args: unknown[]): void => {
      if (holdsDate(args)) throw new TypeError('Failed due to illegal value in property');
      call(name, args.map(copied)).then(
        (value) => handlers.success?.(copied(value)),
        handlers.failure ?? console.error,
      );
    };
  return new Proxy(builders, { get: (_, name: string) => builders[name] ?? remote(name) });
}
