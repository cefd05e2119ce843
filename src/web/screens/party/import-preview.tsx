import type { ReactNode } from "react";
import { capitalised, listed } from "../../../engine/schema/words.ts";
import type { FileFault } from "../../../formats/fault.ts";
import type { PartyChange } from "../../../formats/party/compare.ts";
import { Badge } from "../../ui/badge.tsx";
import { Banner } from "../../ui/banner.tsx";
import { Row, Stack } from "../../ui/layout.tsx";
import type { Tone } from "../../ui/tone.ts";

const FAULTS_SHOWN = 10;

const FATES: Readonly<Record<PartyChange["fate"] | "removed", { label: string; tone: Tone }>> = {
  added: { label: "New", tone: "good" },
  changed: { label: "Changed", tone: "accent" },
  same: { label: "No change", tone: "neutral" },
  absent: { label: "Stays", tone: "neutral" },
  removed: { label: "Removed", tone: "bad" },
};

/** "Add 2 and change 1", or "" if nothing would change. */
export function summaryOf(changes: readonly PartyChange[], removing: boolean): string {
  const part = (verb: string, fate: PartyChange["fate"]): string[] => {
    const { length } = changes.filter((change) => change.fate === fate);
    return length > 0 ? [`${verb} ${length}`] : [];
  };
  return capitalised(
    listed([...part("add", "added"), ...part("change", "changed"), ...(removing ? part("remove", "absent") : [])]),
  );
}

function Details({ fate, cells }: PartyChange): ReactNode {
  const isNew = fate === "added";
  return (
    <p className="party-details">
      {cells
        .filter(({ after }) => !isNew || after !== "0")
        .map(({ label, before, after }) => (
          <span key={label}>
            {label} <b>{isNew ? after : `${before || "none"} → ${after || "none"}`}</b>{" "}
          </span>
        ))}
    </p>
  );
}

interface ImportPreviewProps {
  changes: readonly PartyChange[];
  notes: readonly string[];
  /** Those who are absent from the file are to go. */
  removing: boolean;
}

export function ImportPreview({ changes, notes, removing }: ImportPreviewProps): ReactNode {
  return (
    <>
      {notes.length > 0 && <Banner tone="warning">{notes.join(" ")}</Banner>}
      <Stack as="ul" gap={2} aria-label="What will change">
        {changes.map((change) => {
          const { label, tone } = FATES[removing && change.fate === "absent" ? "removed" : change.fate];
          return (
            <li key={change.name} className="party-change">
              <Row justify="between" wrap={false}>
                <strong>{change.name}</strong>
                <Badge tone={tone}>{label}</Badge>
              </Row>
              <Details {...change} />
            </li>
          );
        })}
      </Stack>
    </>
  );
}

export function ImportFaults({ faults }: { faults: readonly FileFault[] }): ReactNode {
  return (
    <Banner tone="bad" title="This cannot be brought in yet, and nothing has changed">
      <ul>
        {faults.slice(0, FAULTS_SHOWN).map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
        {faults.length > FAULTS_SHOWN && <li>And {faults.length - FAULTS_SHOWN} more.</li>}
      </ul>
    </Banner>
  );
}
