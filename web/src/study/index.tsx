// The pages under Study, as the address says. They are a chunk of their own, so that a match loads without them.
import { gameAt } from '../games';
import { GameChoice } from '../games/game-choice';
import { RecordsPage } from '../records/records-page';
import { AnalysisPage } from './board/analysis-page';
import { Editor } from './editor';
import { LibraryPage } from './library-page';
import { PuzzlesPage } from './puzzles/puzzles-page';
import { StudyHome } from './study-home';

import './study.css';

const LINE_NAMES = ['match', 'moves', 'solve'];

export function StudySection({ section, url }: { section: string; url: URL }) {
  const query = url.searchParams;
  const game = gameAt(url);
  if (section === 'records') return <RecordsPage />;
  // /study is the editor, but for the addresses of reviews and solutions, and for a game that has no editor.
  const isEditor = section === 'study' && !LINE_NAMES.some((name) => query.has(name));
  if (section === 'analysis' || (section === 'study' && (!isEditor || (!game.editing && game.analysis)))) {
    return <AnalysisPage url={url} />;
  }
  if (section === 'puzzles' && game.puzzleThemes) return <PuzzlesPage key={game.name} game={game} query={query} />;
  return (
    <>
      <GameChoice game={game} />
      {isEditor && game.editing ? (
        <Editor key={game.name} game={game} editing={game.editing} query={query} />
      ) : section === 'library' && game.analysis ? (
        <LibraryPage key={url.search} game={game} query={query} />
      ) : (
        <StudyHome game={game} />
      )}
    </>
  );
}
