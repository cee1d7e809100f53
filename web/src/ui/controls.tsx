// The small controls that every page uses.
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

import { closeOnBack, navigate } from '../state/router';
import { PAGE_ROOT } from '../state/site';
import { refusalText, text } from '../text';
import { Icon, type IconName } from './icon';

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(' ');

interface LinkProps {
  to: string;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ to, current, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={PAGE_ROOT + to} aria-current={current ? 'page' : undefined} onClick={follow} {...rest} />;
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Unlike a disabled button, an inactive one keeps the keyboard's focus. */
  inactive?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, inactive, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={inactive}
      onClick={inactive ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  show: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
  class?: string;
}

/** Radio buttons, drawn as a row of segments. */
export function Choice<T>({ label, options, value, show, onChange, class: variant }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={classes('choice', variant)}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{show(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  /** Each value's words. */
  options: Readonly<Record<string, string>>;
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. Escape, Back and a press outside it close it. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // WebKit would focus the first radio button, chosen or not.
    element?.querySelector<HTMLElement>(':checked')?.focus();
    return () => element?.close(); // Which gives the focus back to where it was.
  }, []);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  // On the press, not the click: a dialog that a press on the board opened must not be shut by that tap's end.
  const closeFromBackdrop = (event: PointerEvent) => event.target === dialog.current && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose} onPointerDown={closeFromBackdrop}>
      <div class="dialog">
        <h2 id={id}>{title}</h2>
        {children}
        <IconButton icon="close" label={text().close} onClick={onClose} />
      </div>
    </dialog>
  );
}

interface QuestionProps {
  title: string;
  no: string;
  /** Null once it is too late to say yes. */
  yes: string | null;
  onAnswer: (yes: boolean) => void;
  /** What a yes would bring about. */
  children: string;
}

export function Question({ title, no, yes, onAnswer, children }: QuestionProps) {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p aria-live="polite">{children}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => onAnswer(false)}>
          {no}
        </button>
        {yes !== null && (
          <button type="button" class="button danger" onClick={() => onAnswer(true)}>
            {yes}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Stands in for content that has not come, or will not. */
export function Placeholder({ error, retry }: { error?: unknown; retry?: () => void }) {
  const t = text();
  if (!error) return <p class="placeholder loading">{t.loading}</p>;
  return (
    <div class="placeholder">
      <div role="alert">
        <h1>{typeof error === 'string' ? error : refusalText(error)}</h1>
      </div>
      <div class="buttons">
        {retry && (
          <button type="button" class="button" onClick={retry}>
            {t.retry}
          </button>
        )}
        <Link to="/" class="button primary">
          {t.toHome}
        </Link>
      </div>
    </div>
  );
}
