// What holds for the pointer and the keyboard in every view.

function isText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardInput(): void {
  // The second half of a double click may land on whatever the first has put under the pointer.
  for (const name of ['mousedown', 'click'] as const)
    addEventListener(name, (event) => event.detail > 1 && !isText(event.target) && swallow(event), true);

  addEventListener(
    'keydown',
    (event) => {
      const { key, repeat, target } = event;
      if (repeat && key === 'Enter') swallow(event);
      const box = document.getElementById('command');
      // A slash is no way to begin anything that is typed here, so it works from an empty field too.
      if (
        key !== '/' ||
        !box?.offsetParent ||
        (isText(target) && !(target instanceof HTMLInputElement && !target.value))
      )
        return;
      swallow(event);
      box.focus();
    },
    true,
  );
}
