export function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export function report(measure, figure, holds = true) {
  if (!holds) process.exitCode = 1;
  console.log(`| ${measure} | ${figure} |${holds ? '' : ' MISSED'}`);
}
