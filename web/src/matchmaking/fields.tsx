// The choices that the forms for a new match share. Each `chosen…` gives the player's last choice, if the game has it.
import { useState } from 'preact/hooks';

import type { Playable } from '../games';
import { handicapName, ratingModeName, rulesName, sideName } from '../games/describe';
import { choicesIn, chooseIn } from '../state/choices';
import { oneOf } from '../state/storage';
import { lookUp, text } from '../text';
import { Choice } from '../ui/controls';
import { Icon } from '../ui/icon';

const MOST_IN_A_ROW = 4;

/** A handicap is asked for by one side or offered by the other, so it is never left to chance. */
const sidesOf = ({ info: { sides } }: Playable, handicap?: string) =>
  handicap === undefined ? [sides[0], 'random', sides[1]] : sides;

export function chosenSide(game: Playable, handicap?: string): string {
  const otherwise = handicap === undefined ? 'random' : (game.receivesOdds ?? game.info.sides[0]);
  return oneOf(choicesIn(game.name).side, sidesOf(game, handicap), otherwise);
}

export const chosenRules = ({ name, info }: Playable) => oneOf(choicesIn(name).rules, info.rules, info.default_rules);

export function SideChoice({ game, handicap }: { game: Playable; handicap: string | undefined }) {
  const t = text().home;
  const show = (option: string) => (
    <>
      {option === 'random' ? <Icon name="dice" /> : <game.SideMark side={option} />}
      {option === 'random' ? t.random : sideName(game, option)}
    </>
  );
  return (
    <Choice
      label={t.side}
      options={sidesOf(game, handicap)}
      value={chosenSide(game, handicap)}
      show={show}
      onChange={(side) => chooseIn(game.name, { side })}
    />
  );
}

/** The advanced rule sets stay behind a button, unless one is chosen or `all` are asked for. */
export function RulesChoice({ game, all = false }: { game: Playable; all?: boolean }) {
  const rules = chosenRules(game);
  const words = game.words().rules;
  const isAdvanced = (name: string) => lookUp(words, name)?.advanced === true;
  const [expanded, setExpanded] = useState(all || isAdvanced(rules));
  // As in the guide. The server lists its default first.
  const order = Object.keys(words);
  const offered = game.info.rules.filter((name) => expanded || name === rules || !isAdvanced(name));
  return (
    <div class="rule-sets">
      {offered.length > 1 && (
        <Choice
          class={offered.length > MOST_IN_A_ROW ? 'three-wide' : undefined}
          label={text().home.rules}
          options={offered.sort((a, b) => order.indexOf(a) - order.indexOf(b))}
          value={rules}
          show={(name) => rulesName(game, name)}
          onChange={(to) => chooseIn(game.name, { rules: to })}
        />
      )}
      <p class="note">{lookUp(words, rules)?.about}</p>
      {game.info.rules.some(isAdvanced) && !all && (
        <button type="button" class="more" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? text().close : text().home.moreRules}
        </button>
      )}
    </div>
  );
}

/** It is not remembered, for the same reason as a handicap. */
export function CasualChoice({ value, onChange }: { value: boolean; onChange: (casual: boolean) => void }) {
  const t = text().home;
  return (
    <div class="rating-mode">
      <Choice label={t.ratingMode} options={[false, true]} value={value} show={ratingModeName} onChange={onChange} />
      {value && <p class="note">{t.casualAbout}</p>}
    </div>
  );
}

/** A handicap is not remembered: nobody should find that a later match did not count. */
interface HandicapProps {
  game: Playable;
  value: string | undefined;
}

export function HandicapChoice({ game, value, onChange }: HandicapProps & { onChange: (handicap?: string) => void }) {
  const words = game.words().handicaps;
  if (!words || game.info.handicaps.length === 0) return null;
  return (
    <label class="field">
      <span>{words.title}</span>
      <select value={value ?? ''} onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}>
        <option value="">{text().home.even}</option>
        {game.info.handicaps.map((name) => (
          <option key={name} value={name}>
            {handicapName(game, name)}
          </option>
        ))}
      </select>
    </label>
  );
}

export const HandicapNote = ({ game, value }: HandicapProps) =>
  value === undefined ? null : <p class="note">{game.words().handicaps?.about}</p>;
