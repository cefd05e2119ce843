import { type ReactNode, useState } from "react";
import type { StepInput } from "../../../engine/game.ts";
import type { Kinds } from "../../../engine/ruleset.ts";
import { Row } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";
import { Switch } from "../../ui/toggle.tsx";
import type { Tone } from "../../ui/tone.ts";
import { CharacterAvatar } from "./character-avatar.tsx";
import "./strip.css";
import { nameOf, useTabletop } from "./tabletop.ts";

/** The steps that take the chosen somewhere, by the rules or by the GM's hand. */
export interface Ways<K extends Kinds> {
  moves: readonly StepInput<K>[];
  placings: readonly StepInput<K>[];
}

/** One stretch of the way to a trap. */
export interface Stretch<K extends Kinds> extends Ways<K> {
  label: string;
  /** What happens there. */
  note: string;
  tone?: Tone;
  here: readonly K["character"][];
}

interface StripProps<K extends Kinds> {
  /** From the outside in. */
  stretches: readonly Stretch<K>[];
  caption?(character: K["character"]): string;
  /** More controls, beside the switch. */
  children?(verb: string, go: (ways: Ways<K>) => void): ReactNode;
}

/** With no map: where everyone stands. A tap on a stretch sends the chosen there, and one on a token picks it. */
export function Strip<K extends Kinds>({ stretches, caption, children }: StripProps<K>): ReactNode {
  const { chosen, choose, playEach } = useTabletop<K>();
  const [placing, setPlacing] = useState(false);
  const verb = placing ? "Place" : "Move";
  const go = ({ moves, placings }: Ways<K>): unknown => playEach(placing ? placings : moves);
  return (
    <>
      <ol className="strip" aria-label="Where everyone stands">
        {stretches.map(({ label, note, tone, here, ...ways }) => (
          <li key={label} data-tone={tone ?? "neutral"}>
            <button
              type="button"
              className="strip-goal"
              aria-label={`${verb} to: ${label}, ${note}`}
              onClick={() => go(ways)}
            >
              <strong>{label}</strong> <small>{note}</small>
            </button>
            <div className="strip-tokens">
              {here.map((character) => (
                <button
                  key={character.id}
                  type="button"
                  title={nameOf(character)}
                  aria-label={`${nameOf(character)}: ${caption?.(character) ?? label}`}
                  aria-pressed={chosen.includes(character)}
                  onClick={() => choose(chosen.length === 1 && chosen[0] === character ? [] : [character.id])}
                >
                  <CharacterAvatar character={character} />
                  {caption && <small>{caption(character)}</small>}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <Row justify="between" className="strip-foot">
        {children?.(verb, go) ?? <Text variant="small">Tap a place to send them there.</Text>}
        <Switch label="Place, setting nothing off" checked={placing} onChange={setPlacing} />
      </Row>
    </>
  );
}
