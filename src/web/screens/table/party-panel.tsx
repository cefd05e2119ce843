import { Bird, Eye, type LucideIcon, Pencil, Skull, Smartphone, Trash2, UserPlus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { type Character, knows } from "../../../engine/state.ts";
import { Button } from "../../ui/button.tsx";
import { Row, Stack } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import type { Tone } from "../../ui/tone.ts";
import { CharacterAvatar } from "./character-avatar.tsx";
import { characterForm, newMonsterForm } from "./forms/piece-forms.ts";
import "./party-panel.css";
import { nameOf, useTabletop } from "./tabletop.ts";

function CharacterMenu({ character }: { character: Character }): ReactNode {
  const tabletop = useTabletop();
  const { trap, play, whyNot } = tabletop;
  const who = nameOf(character);
  const fly = { do: "fly", who, flying: !character.flying } as const;
  return (
    <Menu
      label={`More for ${who}`}
      items={[
        {
          label: "Change their numbers",
          icon: Pencil,
          onAction: () => tabletop.ask(characterForm(tabletop, character)),
        },
        { label: character.flying ? "Land" : "Take off", icon: Bird, whyNot: whyNot(fly), onAction: () => play(fly) },
        trap !== undefined && {
          label: `Reveal ${nameOf(trap)} to them`,
          icon: Eye,
          whyNot: knows(character, trap) ? "They know of it already." : undefined,
          onAction: () => play({ do: "reveal", trap: nameOf(trap), who }),
        },
        {
          label: "Take out of the scene",
          icon: Trash2,
          danger: true,
          onAction: () => play({ do: "edit", who, remove: true }),
        },
      ]}
    />
  );
}

function Mark({ icon: Icon, tone = "neutral", label }: { icon: LucideIcon; tone?: Tone; label: string }): ReactNode {
  return (
    <span role="img" aria-label={label} title={label} data-tone={tone}>
      <Icon aria-hidden />
    </span>
  );
}

function CharacterCard({ character }: { character: Character }): ReactNode {
  const { game, table, panels, trap, chosen, choose } = useTabletop();
  const { id, flying, sheet } = character;
  const down = game.ruleset.isDown(character);
  const online = table.online.characters.includes(sheet.name);
  const ids = chosen.map((each) => each.id);
  const isChosen = ids.includes(id);
  const isAlone = isChosen && ids.length === 1;
  return (
    <li className="table-character" data-chosen={isChosen || undefined}>
      <Row wrap={false}>
        <input
          type="checkbox"
          aria-label={`${sheet.name} is in the group`}
          checked={isChosen}
          onChange={() => choose(isChosen ? ids.filter((each) => each !== id) : [...ids, id])}
        />
        <button
          type="button"
          aria-pressed={isAlone}
          title={`${sheet.name} acts alone`}
          onClick={() => choose(isAlone ? [] : [id])}
        >
          <CharacterAvatar character={character} online={online || undefined} />
          <span>{sheet.name}</span>
        </button>
        <CharacterMenu character={character} />
      </Row>
      <panels.Vitals character={character} />
      <span className="table-marks">
        {down && <Mark icon={Skull} tone="bad" label="Down" />}
        {flying && <Mark icon={Bird} label="Flying" />}
        {trap && knows(character, trap) && <Mark icon={Eye} tone="good" label="Knows of the trap" />}
        {online && <Mark icon={Smartphone} tone="good" label="Connected" />}
      </span>
    </li>
  );
}

function Cards({ characters }: { characters: readonly Character[] }): ReactNode {
  return (
    <Stack as="ul" gap={2} className="table-characters">
      {characters.map((character) => (
        <CharacterCard key={character.id} character={character} />
      ))}
    </Stack>
  );
}

/** A tap on a name picks that character alone, and the boxes make up a group. */
export function PartyPanel(): ReactNode {
  const tabletop = useTabletop();
  const { characters } = tabletop.game.state;
  const party = characters.filter((each) => !each.sheet.npc);
  const monsters = characters.filter((each) => each.sheet.npc);
  return (
    <Panel
      title="Party"
      icon={Users}
      actions={
        party.length > 1 && (
          <Button size="small" variant="quiet" onClick={() => tabletop.choose([])}>
            Pick all
          </Button>
        )
      }
    >
      {party.length > 0 ? (
        <Cards characters={party} />
      ) : (
        <Text variant="muted">Nobody is here. Add characters under Party.</Text>
      )}
      {monsters.length > 0 && (
        <>
          <Text variant="eyebrow">Monsters</Text>
          <Cards characters={monsters} />
        </>
      )}
      <Button size="small" variant="quiet" icon={UserPlus} onClick={() => tabletop.ask(newMonsterForm(tabletop))}>
        Add a monster
      </Button>
    </Panel>
  );
}
