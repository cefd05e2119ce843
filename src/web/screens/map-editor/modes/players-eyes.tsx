import { type ReactNode, useMemo } from "react";
import { everyoneLooks } from "../../../../engine/fog.ts";
import { listed } from "../../../../engine/schema/words.ts";
import type { Character } from "../../../../engine/state.ts";
import { partyOf, type Situation } from "../../../../engine/table.ts";
import { playerView } from "../../../../engine/views.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Select } from "../../../ui/select.tsx";
import { Text } from "../../../ui/text.tsx";
import { FogSettings } from "../../map/fog-settings.tsx";
import { SeeAs } from "../../map/see-as.tsx";
import { nameOf } from "../../table/tabletop.ts";
import type { MapEditor } from "../editor.ts";

/** A stored scene is taken as it would start, with everyone's first look round. */
function asPlayed({ ruleset, state, stage }: Situation): Situation {
  const situation = { ruleset, stage, state: { ...state, seen: state.seen ?? {} } };
  if (!state.seen) everyoneLooks(situation);
  return situation;
}

interface PlayersEyesProps {
  editor: MapEditor;
  character: Character | undefined;
  choose(name: string): void;
}

export function PlayersEyes({ editor, character, choose }: PlayersEyesProps): ReactNode {
  const { game, isLive, make } = editor;
  const party = partyOf(game);
  const player = party.find((each) => each === character) ?? party[0];
  const situation = useMemo(() => asPlayed(game), [game]);
  if (!player) return <EmptyState title="There is nobody in the party yet" />;
  const { traps, monsters } = playerView(situation, player);
  return (
    <>
      <SeeAs situation={situation} who={player} />
      <Panel className="editor-panel" role="region" aria-label="See as">
        <Select
          label="Whose phone"
          hint={`This is all that it is sent ${isLive ? "now" : "when the scene starts"}.`}
          options={party.map((each) => ({ value: nameOf(each), label: nameOf(each) }))}
          value={nameOf(player)}
          onChange={choose}
        />
        <Text>
          {nameOf(player)} sees {monsters.length > 0 ? listed(monsters.map(({ name }) => name)) : "no monster"}, and
          knows of {traps.length > 0 ? listed(traps.map(({ label }) => label)) : "no trap"}.
        </Text>
        {traps.map(({ label, seen }) => (
          <Text key={label} variant="small">
            <strong>{label}:</strong> {seen}
          </Text>
        ))}
        <FogSettings
          situation={game}
          hint="Without it, players are sent the whole map and every monster. Traps and secret doors stay hidden."
          onChange={make}
        />
      </Panel>
    </>
  );
}
