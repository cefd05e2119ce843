import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Command, Prompt, Wait } from "../../../host/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { Die } from "../../ui/die.tsx";
import { Row } from "../../ui/layout.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Panel } from "../../ui/panel.tsx";
import "./dice-prompts.css";
import { sidesOf } from "./sides.ts";

type Send = (command: Command) => Promise<boolean>;

interface PromptProps {
  prompt: Prompt;
  send: Send;
  /** This reader is the one who is asked. */
  own: boolean;
  first: boolean;
}

function DicePrompt({ prompt, send, own, first }: PromptProps): ReactNode {
  const [value, setValue] = useState<number>();
  const { key, label, owner, roller, dice, least, most } = prompt;
  return (
    <form
      className="dice-prompt"
      onSubmit={(event) => {
        event.preventDefault();
        if (value !== undefined) void send({ type: "roll", prompt: key, value });
      }}
    >
      <Die sides={sidesOf(dice)} tone={own ? "accent" : "neutral"} />
      <NumberField
        label={`${owner}: ${label} (${dice})`}
        hint={own ? undefined : `Waiting for ${roller}'s player`}
        placeholder={`${least} to ${most}`}
        optional
        autoFocus={first}
        {...{ value, min: least, max: most, onChange: setValue }}
      />
      <Row>
        <Button type="submit" variant={value === undefined ? "secondary" : "primary"} disabled={value === undefined}>
          Enter
        </Button>
        <Button icon={Dices} onClick={() => send({ type: "roll", prompt: key })}>
          {own ? "Roll for me" : "Roll for them"}
        </Button>
      </Row>
    </form>
  );
}

interface DicePromptsProps {
  wait: Wait | null;
  send: Send;
  /** The GM is shown everyone's prompts, and can have them all rolled. */
  gm?: boolean;
}

/** Asks for what real dice show. It shows nothing while none are asked for. */
export function DicePrompts({ wait, send, gm = false }: DicePromptsProps): ReactNode {
  if (!wait?.prompts.length) return null;
  const { prompts } = wait;
  const isOwn = (prompt: Prompt): boolean => !gm || prompt.roller === null;
  const first = prompts.find(isOwn);
  return (
    <Panel
      className={gm ? "dice-prompts-gm" : undefined}
      title={first ? "Roll the dice" : "Waiting for dice"}
      subtitle={first && "Type what the dice show, with no bonus."}
      icon={Dices}
      tone={first && "accent"}
      actions={gm && prompts.length > 1 && <Button onClick={() => send({ type: "roll-all" })}>Roll them all</Button>}
    >
      {prompts.map((prompt) => (
        <DicePrompt
          // The same roll can be asked twice in a step, and the second starts empty.
          key={`${prompt.key}:${wait.lines.length}:${prompt === first}`}
          {...{ prompt, send }}
          own={isOwn(prompt)}
          first={prompt === first}
        />
      ))}
    </Panel>
  );
}
