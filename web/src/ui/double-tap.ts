// Keeps the second half of a double tap from going through to whatever the first has opened or uncovered. Controls
// that appear by themselves ignore taps for as long, by `--ignore-taps` in controls.css.

/** In CSS pixels: less than lies between the middles of two buttons. */
const SAME_PLACE = 24;

const guardMs = () => parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--ignore-taps')) * 1000;

function controlUnder({ target }: Event): Element | null {
  if (target instanceof HTMLDialogElement) return target; // Its backdrop.
  return target instanceof Element ? target.closest('button, a, label, .board') : null;
}

export function ignoreDoubleTaps(): void {
  let first: { control: Element | null; press: PointerEvent } | undefined;
  let ignoring = false;

  function onPress(press: PointerEvent) {
    const control = controlUnder(press);
    ignoring =
      first !== undefined &&
      first.control !== null &&
      first.control !== control &&
      press.timeStamp - first.press.timeStamp < guardMs() &&
      Math.hypot(press.clientX - first.press.clientX, press.clientY - first.press.clientY) < SAME_PLACE;
    if (ignoring) press.stopPropagation();
    else first = { control, press };
  }

  function onClick(click: MouseEvent) {
    // A key makes a click too, with a `detail` of 0.
    if (ignoring && click.detail > 0) {
      click.preventDefault();
      click.stopPropagation();
    }
    ignoring = false;
  }

  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
