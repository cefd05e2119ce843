import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Uploads } from "../../../api/maps.ts";
import { causeText } from "../../../formats/map-report.ts";
import { MAP_FILE_TOO_LARGE, MAX_MAP_FILE_BYTES } from "../../../formats/universal-vtt.ts";
import { type Uploaded, upload } from "../../connection/upload.ts";
import { Progress } from "../../ui/bars.tsx";
import { Spinner } from "../../ui/spinner.tsx";

interface Uploader {
  /** Undefined if it was cancelled, as it is by the next one and when the component goes. */
  send<Path extends keyof Uploads>(path: Path, file: File): Promise<Uploaded<Path> | undefined>;
  cancel(): void;
  /** To be shown while a file is on its way, or being read. */
  progress: ReactNode;
}

export function useUpload(): Uploader {
  const [sending, setSending] = useState<{ name: string; share: number }>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function cancel(): void {
    current.current?.abort();
    setSending(undefined);
  }

  async function send<Path extends keyof Uploads>(path: Path, file: File): Promise<Uploaded<Path> | undefined> {
    cancel();
    // A browser reports a refusal that comes while it is still sending as a lost connection.
    if (path === "/api/uploads/map" && file.size > MAX_MAP_FILE_BYTES)
      return { ok: false, status: 400, message: causeText(MAP_FILE_TOO_LARGE) };
    current.current = new AbortController();
    const { signal } = current.current;
    setSending({ name: file.name, share: 0 });
    const answer = await upload(path, file, signal, (share) => setSending({ name: file.name, share }));
    if (signal.aborted) return undefined;
    setSending(undefined);
    return answer;
  }

  const progress =
    sending &&
    (sending.share < 1 ? (
      <Progress label={`Sending ${sending.name}`} value={sending.share} />
    ) : (
      <Spinner label={`Reading ${sending.name}`} />
    ));
  return { send, cancel, progress };
}
