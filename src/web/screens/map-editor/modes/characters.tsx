import { Copy, MapPin, Pencil, Plus, Trash2, Users } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { nameAmong } from "../../../../campaign/names.ts";
import type { Game } from "../../../../engine/game.ts";
import { freePlace } from "../../../../engine/places.ts";
import { isRecord } from "../../../../engine/schema/tidy.ts";
import type { Character } from "../../../../engine/state.ts";
import type { Step } from "../../../../engine/step.ts";
import { partyOf } from "../../../../engine/table.ts";
import type { Square } from "../../../../grid/square.ts";
import { useGamePart } from "../../../rulesets/use-game-part.ts";
import { Banner } from "../../../ui/banner.tsx";
import { Button } from "../../../ui/button.tsx";
import { Row } from "../../../ui/layout.tsx";
import { Text } from "../../../ui/text.tsx";
import { type Form, type Values, without } from "../../table/forms/form.ts";
import { FormDialog } from "../../table/forms/form-dialog.tsx";
import { newMonsterForm } from "../../table/forms/piece-forms.ts";
import { plainPanels } from "../../table/plain-panels.tsx";
import { nameOf } from "../../table/tabletop.ts";
import type { MapEditor, Mode } from "../editor.ts";
import { gatherParty, placeCharacter } from "../edits/character-edits.ts";
import type { EditStep } from "../edits/edit.ts";
import { PieceList } from "./piece-list.tsx";

interface MonsterDialogProps {
  game: Game;
  form: Form;
  onStep(step: EditStep): boolean;
  onClose(): void;
}

function MonsterDialog({ game, form, onStep, onClose }: MonsterDialogProps): ReactNode {
  const panels = useGamePart(game.ruleset.id, "table") ?? plainPanels;
  const whyNot = (step: Step): string | undefined => game.whyNot(step)?.message;
  const play = async (step: Step): Promise<boolean> => onStep({ ...step });
  return <FormDialog {...{ form, onClose }} tabletop={{ game, panels, whyNot, play }} />;
}

export function useCharactersMode(
  editor: MapEditor,
  character: Character | undefined,
  choose: (name: string) => void,
): Mode {
  const { game, terrain, make, isLive } = editor;
  const { characters } = game.state;
  const [form, ask] = useState<Form>();
  // It joins the scene only once it has a square, so that no player glimpses it on its way there.
  const [newcomer, setNewcomer] = useState<Values>();

  function monsterForm(monster?: Character): Form {
    const blank = newMonsterForm({ game, chosen: [] });
    const more = blank.more && { ...blank.more, fields: without(blank.more.fields, ["at"]) };
    if (monster) {
      const who = nameOf(monster);
      const stepFor = (replace: Values): EditStep => ({ do: "edit", who, replace });
      return { ...blank, more, title: `Change ${who}`, submit: "Save", start: monster.sheet, stepFor };
    }
    // Any square will do for checking the rest of the sheet.
    const stepFor: Form["stepFor"] = (sheet) =>
      blank.stepFor({ ...sheet, at: freePlace(terrain, Number(sheet.size ?? 1), []) });
    return { ...blank, more, stepFor };
  }

  function onStep(step: EditStep): boolean {
    if (isRecord(step.addCharacter)) setNewcomer(step.addCharacter);
    else if (!make({ label: `change ${step.who}`, step })) return false;
    if (isRecord(step.replace)) choose(String(step.replace.name));
    return true;
  }

  function add(sheet: Values, at: Square): void {
    if (!make({ label: `add ${sheet.name}`, step: { do: "edit", addCharacter: { ...sheet, at } } })) return;
    choose(String(sheet.name));
    setNewcomer(undefined);
  }

  if (newcomer) {
    const cancel = (
      <Button size="small" onClick={() => setNewcomer(undefined)}>
        Cancel
      </Button>
    );
    const panel = (
      <Banner tone="accent" icon={MapPin} title={`Tap the square for ${newcomer.name}.`} actions={cancel} />
    );
    return { panel, onTap: ({ square }) => add(newcomer, square) };
  }

  const copy = ({ sheet }: Character): void =>
    setNewcomer({ ...sheet, name: nameAmong(sheet.name, characters.map(nameOf)) });
  const remove = (who: string): boolean => make({ label: `remove ${who}`, step: { do: "edit", who, remove: true } });
  const panel = (
    <>
      <Text variant="small">
        Drag anyone to where they {isLive ? "stand" : "start"}, or pick them and tap a square. Nothing goes off.
      </Text>
      {character && (
        <PieceList
          label="Who to place"
          pieces={characters}
          chosen={character}
          onChoose={(each) => choose(nameOf(each))}
          noteOf={({ sheet }) => sheet.npc && "Monster"}
        />
      )}
      {character && !character.sheet.npc && partyOf(game).length > 1 && (
        <Button icon={Users} onClick={() => make(...gatherParty(editor, character))}>
          Bring the party to {nameOf(character)}
        </Button>
      )}
      {character?.sheet.npc && (
        <Row>
          <Button size="small" icon={Pencil} onClick={() => ask(monsterForm(character))}>
            Change
          </Button>
          <Button size="small" icon={Copy} onClick={() => copy(character)}>
            Copy
          </Button>
          <Button size="small" icon={Trash2} onClick={() => remove(nameOf(character))}>
            Remove
          </Button>
        </Row>
      )}
      <Button icon={Plus} onClick={() => ask(monsterForm())}>
        Add a monster
      </Button>
      <Suspense>{form && <MonsterDialog {...{ game, form, onStep }} onClose={() => ask(undefined)} />}</Suspense>
    </>
  );
  return {
    panel,
    character: character?.id,
    onTap({ token, square }) {
      if (token) choose(token.name);
      else if (character) make(placeCharacter(editor, nameOf(character), square));
    },
    onDrop({ piece, to }) {
      if ("token" in piece && make(placeCharacter(editor, piece.token, to))) choose(piece.token);
    },
  };
}
