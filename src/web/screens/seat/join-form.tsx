import { LogIn, WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Lobby } from "../../../api/routes.ts";
import type { Failure } from "../../connection/api.ts";
import { Banner } from "../../ui/banner.tsx";
import { Button } from "../../ui/button.tsx";
import { Page, Stack } from "../../ui/layout.tsx";
import { Panel } from "../../ui/panel.tsx";
import { TextField } from "../../ui/text-field.tsx";

interface JoinFormProps {
  visited: readonly Lobby[];
  code?: string | undefined;
  failure?: Failure;
  onJoin(code?: string): Promise<void>;
  onReturn(campaign: Lobby): void;
}

export function JoinForm({ visited, code: tried, failure, onJoin, onReturn }: JoinFormProps): ReactNode {
  const [code, setCode] = useState(tried ?? "");
  const unreachable = failure?.status === 0;
  return (
    <Page
      title="Join a table"
      subtitle="Scan the QR code on your GM's screen, or type the code under it."
      width="narrow"
    >
      {unreachable && (
        <Banner
          tone="warning"
          icon={WifiOff}
          title="The table cannot be reached"
          actions={<Button onClick={() => onJoin(tried)}>Try again</Button>}
        >
          Check that you are on the same network as the GM.
        </Banner>
      )}
      <Panel>
        <Stack
          as="form"
          onSubmit={(event) => {
            event.preventDefault();
            onJoin(code.trim());
          }}
        >
          <TextField
            label="Join code"
            className="seat-code"
            value={code}
            onChange={setCode}
            error={!unreachable && code.trim() === tried ? failure?.message : undefined}
            required
            maxLength={40}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
          />
          <Button type="submit" variant="primary" size="big" icon={LogIn}>
            Join
          </Button>
        </Stack>
      </Panel>
      {visited.map((campaign) => (
        <Button key={campaign.id} size="big" onClick={() => onReturn(campaign)}>
          Back to {campaign.name}
        </Button>
      ))}
    </Page>
  );
}
