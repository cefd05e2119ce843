import type { ReactNode } from "react";
import type { ApiError } from "../../../api/routes.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Stack } from "../../ui/layout.tsx";
import { Text } from "../../ui/text.tsx";

const FAULTS_SHOWN = 20;

export type FileFailure = ApiError & { file: string };

/** Says why a file was not taken in. */
export function FaultsDialog({ failure, onClose }: { failure: FileFailure; onClose(): void }): ReactNode {
  const faults = failure.faults?.length ? failure.faults : [{ message: failure.message, line: undefined }];
  const lines = [...new Set(faults.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)))];
  return (
    <Dialog
      title={`${failure.file} could not be read`}
      onClose={onClose}
      actions={<Button onClick={onClose}>Close</Button>}
    >
      <Stack as="ul" gap={2}>
        {lines.slice(0, FAULTS_SHOWN).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </Stack>
      <Text variant="muted">
        {lines.length > FAULTS_SHOWN ? `There are ${lines.length - FAULTS_SHOWN} more. ` : ""}Nothing has changed.
      </Text>
    </Dialog>
  );
}
