import { type ReactNode, useState } from "react";
import type { Link } from "../../../api/routes.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Select } from "../../ui/select.tsx";
import "./invitation.css";

interface InvitationProps {
  label: string;
  links: readonly Link[];
  /** No other device could follow it, so there is nothing to scan. */
  isLocal: boolean;
  children?: ReactNode;
}

export function Invitation({ label, links, isLocal, children }: InvitationProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const link = links[chosen] ?? links[0];
  if (!link) return null;
  return (
    <div className="invitation">
      {!isLocal && (
        <img
          className="invitation-qr"
          src={`data:image/svg+xml,${encodeURIComponent(link.qr)}`}
          alt={`QR code: ${label}`}
        />
      )}
      <Stack gap={3}>
        <CopyField label={label} value={link.url} />
        {links.length > 1 && (
          <Select
            label="This computer's address"
            hint="Try another if phones cannot connect."
            options={links.map(({ url }, index) => ({ value: index, label: new URL(url).host }))}
            value={chosen}
            onChange={setChosen}
          />
        )}
        {children}
      </Stack>
    </div>
  );
}
