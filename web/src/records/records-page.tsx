// Upload or paste a record, and choose one of its games to step through.
import { useEffect, useRef, useState } from 'preact/hooks';

import { Refusal } from '../client';
import { lookUp, refusalText } from '../text';
import { classes, IconButton, Select } from '../ui/controls';
import { useChange, useStore, useTask, useTitle } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { GameList, search } from './game-list';
import { close, open, opened, type Opened, reopen, restore } from './opened';
import { recordWords } from './words';

import './records.css';

interface SourceProps {
  busy: boolean;
  onGiven: (content: Blob, name: string | null) => void;
}

function FileSource({ busy, onGiven }: SourceProps) {
  const t = recordWords();
  const [hovering, setHovering] = useState(false);
  const take = (files?: FileList | null) => files?.[0] && onGiven(files[0], files[0].name);
  const drag = (event: DragEvent) => {
    event.preventDefault(); // Or the browser would leave the page to show the file.
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer?.files);
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    take(input.files);
    input.value = ''; // So that the same file, once mended, can be chosen again.
  };
  // No `accept`: phones know none of the extensions, and would let no file be picked.
  return (
    <label class={classes('drop', hovering && 'hovering')} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <input type="file" class="sr-only" aria-label={t.choose} onChange={choose} />
      <span class="button primary" aria-busy={busy}>
        <Icon name="upload" />
        {t.choose}
      </span>
      <span class="note">{t.drop}</span>
    </label>
  );
}

function PasteSource({ onGiven }: SourceProps) {
  const t = recordWords();
  const [pasted, setPasted] = useState('');
  const empty = pasted.trim() === '';
  const submit = (event: Event) => {
    event.preventDefault();
    if (!empty) onGiven(new Blob([pasted]), null);
  };
  return (
    <form class="paste" onSubmit={submit}>
      <label>
        {t.paste}
        <textarea
          rows={3}
          spellcheck={false}
          placeholder={t.example}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" aria-disabled={empty}>
        {t.read}
      </button>
    </form>
  );
}

function EncodingChoice({ value = '', onChange }: { value: string | undefined; onChange: (encoding?: string) => void }) {
  const t = recordWords();
  const options = { '': t.detect, ...t.encodings };
  return <Select label={t.garbled} options={options} value={value} onChange={(name) => onChange(name || undefined)} />;
}

function OpenFile({ file, onEncoding }: { file: Opened; onEncoding: (encoding?: string) => void }) {
  const t = recordWords();
  const damaged = file.games.filter(({ error }) => error).length;
  return (
    <>
      <div class="file-name">
        <h2>
          <bdi>{file.name ?? t.pasted}</bdi> · {t.found(file.total)}
          {damaged > 0 && ` · ${t.damaged(damaged)}`}
        </h2>
        <IconButton icon="close" label={t.close} onClick={() => void close()} />
      </div>
      {/* Pasted text is always UTF-8. */}
      {file.name !== null && <EncodingChoice value={file.encoding} onChange={onEncoding} />}
      <GameList file={file} />
    </>
  );
}

const failureText = (error: unknown) =>
  lookUp(recordWords().refusals, error instanceof Refusal ? error.code : undefined) ?? refusalText(error);

export function RecordsPage() {
  const t = recordWords();
  const file = useStore(opened);
  const [failure, setFailure] = useState<unknown>(null);
  const [busy, run] = useTask();
  const list = useRef<HTMLElement>(null);
  useTitle(t.title);
  useEffect(() => void restore(), []);
  useChange(file?.content, () => list.current?.focus());
  const onGiven = (content: Blob, name: string | null) => {
    setFailure(null);
    search.set({ words: '', commented: false });
    run(() => open(content, name).catch(setFailure));
  };
  const onEncoding = (encoding?: string) => {
    setFailure(null);
    if (file) run(() => reopen(file, encoding).catch(setFailure));
  };
  return (
    <div class="page records">
      <header>
        <h1>{t.title}</h1>
        <p>{t.about}</p>
      </header>
      <div class="card sources">
        <FileSource busy={busy} onGiven={onGiven} />
        <PasteSource busy={busy} onGiven={onGiven} />
      </div>
      {failure !== null && (
        <p class="failure" role="alert">
          {failureText(failure)}
        </p>
      )}
      {file && (
        <section ref={list} tabIndex={-1}>
          <OpenFile file={file} onEncoding={onEncoding} />
        </section>
      )}
      {busy && (
        <p class="note loading" role="status">
          {t.reading}
        </p>
      )}
    </div>
  );
}
