import { Hand } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { cardOf } from "../../../engine/card.ts";
import { Game } from "../../../engine/game.ts";
import { listed } from "../../../engine/schema/words.ts";
import type { Step } from "../../../engine/step.ts";
import type { RequestView } from "../../../host/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { Row, Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { Entries } from "../play/entries.tsx";
import { MonsterOdds } from "../workshop/odds/monster-odds.tsx";
import { wordFor } from "./forms/form.ts";
import type { Answer } from "./table-panels.ts";
import { type Tabletop, useTabletop } from "./tabletop.ts";

/** The request's own sentence says these, or the map shows them. */
const SAID_ALREADY = ["do", "who", "trap", "helpers", "at", "path"];

/** "amount: 50" */
function particulars(step: Step, words: Tabletop["panels"]["words"]): string {
  return Object.entries(step)
    .filter(([field, value]) => !SAID_ALREADY.includes(field) && String(value ?? "") !== "")
    .map(([field, value]) => `${wordFor(field, words)}: ${[value].flat().join(", ")}`)
    .join(" · ");
}

function asked({ kind, verb, trap, helpers }: RequestView, several: boolean): string {
  const asks = several ? "ask" : "asks";
  if (kind === "on" || kind === "back") return `${asks} to go ${kind}`;
  if (kind === "design") return `offers a design: ${trap}`;
  if (kind === "other") return "says";
  const help = listed(helpers.map(({ name, agreed }) => `${name} (${agreed ? "has agreed" : "not agreed yet"})`));
  return [`asks to ${verb}`, trap, help && `with ${help}`].filter(Boolean).join(" ");
}

/** The card and the odds of the trap that a design would add. */
function Design({ step }: { step: Step }): ReactNode {
  const { game } = useTabletop();
  const trial = new Game(game.ruleset, game.state, { stage: game.stage });
  const trap = trial.play(step).status === "played" && trial.state.traps.at(-1);
  if (!trap) return null;
  const { kind, stats, entries, texts } = cardOf(trial, trap);
  const numbers = stats.map(({ label, value }) => `${label} ${value}`).join(" · ");
  return (
    <>
      <Entries entries={[{ label: kind, text: numbers }, ...entries, ...texts]} />
      <MonsterOdds state={game.state} trap={trap} />
    </>
  );
}

function answersTo(tabletop: Tabletop, request: RequestView, from: string[]): Answer[] {
  const { kind, step, helpers, needsGm } = request;
  if ((kind === "on" || kind === "back") && !tabletop.game.stage.terrain)
    return tabletop.panels.answersToWish?.(tabletop, kind, from) ?? [];
  const rulings = tabletop.panels.answersToStep?.(tabletop, request) ?? [];
  if (rulings.length > 0 || !step) return rulings;
  return [{ label: needsGm || helpers.length === 0 ? "Approve" : "Agree for the helpers", from, step }];
}

/** One request, or everyone's wish to go the same way. */
function Request({ first, all }: { first: RequestView; all: readonly RequestView[] }): ReactNode {
  const tabletop = useTabletop();
  const { link, panels, play, whyNot } = tabletop;
  const from = all.map((each) => each.from);
  const keysOf = (names: readonly string[]): string[] =>
    all.filter((each) => names.includes(each.from)).map(({ key }) => key);
  const decide = (accepts: boolean): unknown => link.send({ type: "decide", requests: keysOf(from), accepts });
  const answers = answersTo(tabletop, first, from);
  const details = first.kind === "step" && first.step ? particulars(first.step, panels.words) : "";
  return (
    <Stack as="li" gap={2}>
      <Text>
        <strong>{listed(from)}</strong> {asked(first, all.length > 1)}
        {all.map(({ key, note }) => note && <span key={key}> “{note}”</span>)}
      </Text>
      {details && <Text variant="small">{details}</Text>}
      {first.kind === "design" && first.step && <Design step={first.step} />}
      <Row>
        {answers.map(({ label, from: names, step }, place) => (
          <Button
            key={label}
            variant={place === 0 ? "primary" : "secondary"}
            whyNot={whyNot(step)}
            onClick={() => play(step, keysOf(names))}
          >
            {label}
          </Button>
        ))}
        {!first.step && (
          <Button onClick={() => decide(true)}>{answers.length > 0 ? "Yes, and nothing happens" : "Yes"}</Button>
        )}
        <Button variant="quiet" onClick={() => decide(false)}>
          No
        </Button>
      </Row>
    </Stack>
  );
}

export function Requests({ held }: { held: boolean }): ReactNode {
  const { requests } = useTabletop().table;
  const list = useRef<HTMLDivElement>(null);
  const isAsked = requests.length > 0;
  useEffect(() => {
    if (isAsked) list.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked]);
  if (!isAsked) return null;
  const alike = (request: RequestView): RequestView[] =>
    request.kind === "on" || request.kind === "back" ? requests.filter(({ kind }) => kind === request.kind) : [request];
  return (
    <div ref={list} className="table-requests" inert={held}>
      {" "}
      <Panel title="The players ask" icon={Hand} tone="accent">
        <Stack as="ul" gap={4} aria-live="polite">
          {requests
            .filter((request) => alike(request)[0] === request)
            .map((first) => (
              <Request key={first.key} first={first} all={alike(first)} />
            ))}
        </Stack>
      </Panel>
    </div>
  );
}
