import { Handshake, Hourglass } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { RequestView } from "../../../host/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { Grid, Row, Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Text } from "../../ui/text.tsx";
import { asLabel, inWords } from "../play/wording.ts";
import { useSeat } from "./seat-context.ts";

function subjectOf({ kind, verb = "", trap, note }: RequestView): string {
  if (kind === "on" || kind === "back") return `Go ${kind}`;
  if (kind === "other") return `“${note ?? ""}”`;
  const deed = kind === "design" ? "Your design" : asLabel(verb);
  return trap ? `${deed}: ${trap}` : deed;
}

function waitingFor({ helpers, needsGm }: RequestView): string {
  const undecided = helpers.filter(({ agreed }) => !agreed).map(({ name }) => name);
  return `Waiting for ${inWords(needsGm ? [...undecided, "the GM"] : undecided)}`;
}

function HelpRequest({ request }: { request: RequestView }): ReactNode {
  const { link, view } = useSeat();
  const { key, from, verb, trap = "a trap", helpers } = request;
  const agreed = helpers.some((helper) => helper.name === view.self.name && helper.agreed);
  const answer = (agrees: boolean): Promise<boolean> => link.send({ type: "agree", request: key, agrees });
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, []);
  return (
    <Panel title={`${from} asks for your help`} icon={Handshake} tone={agreed ? undefined : "accent"}>
      <Text role="alert">
        {agreed
          ? `You have agreed to help ${verb} ${trap}. ${waitingFor(request)}.`
          : `Will you help ${verb} ${trap}? You roll too, and share the risk.`}
      </Text>
      <Grid min={8}>
        {!agreed && (
          <Button variant="primary" size="big" onClick={() => answer(true)}>
            I will help
          </Button>
        )}
        <Button size="big" onClick={() => answer(false)}>
          {agreed ? "Back out" : "Not me"}
        </Button>
      </Grid>
    </Panel>
  );
}

/** Other players' requests that name this character as a helper. */
export function HelpWanted(): ReactNode {
  const { table, view } = useSeat();
  return table.requests
    .filter(({ from }) => from !== view.self.name)
    .map((request) => <HelpRequest key={request.key} request={request} />);
}

export function OwnRequests(): ReactNode {
  const { link, table, view } = useSeat();
  const own = table.requests.filter(({ from }) => from === view.self.name);
  if (own.length === 0) return null;
  return (
    <section aria-label="Your requests" className="seat-requests" data-tone="accent" aria-live="polite">
      <Stack as="ul" gap={2}>
        {own.map((request) => (
          <Row as="li" key={request.key} gap={3} wrap={false}>
            <Hourglass aria-hidden />
            <div>
              <strong>{subjectOf(request)}</strong>
              <Text variant="small">{waitingFor(request)}</Text>
            </div>
            <Button
              aria-label={`Take back: ${subjectOf(request)}`}
              onClick={() => link.send({ type: "withdraw", request: request.key })}
            >
              Take back
            </Button>
          </Row>
        ))}
      </Stack>
    </section>
  );
}
