import type { Uploads } from "../../api/maps.ts";
import { type Failure, UNREACHABLE } from "./api.ts";

export type Uploaded<Path extends keyof Uploads> = { ok: true; value: Uploads[Path] } | ({ ok: false } & Failure);

/** Streams a file to the server. `onProgress` runs from 0 to 1, after which the server has yet to read it. */
export function upload<Path extends keyof Uploads>(
  path: Path,
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uploaded<Path>> {
  // `fetch` cannot tell how much it has sent.
  const request = new XMLHttpRequest();
  request.open("POST", path);
  request.responseType = "json";
  request.setRequestHeader("content-type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.addEventListener("abort", () => request.abort());
  return new Promise((resolve) => {
    request.onloadend = () => {
      const { status, response } = request;
      if (!response) resolve({ ok: false, ...UNREACHABLE });
      else resolve(status === 200 ? { ok: true, value: response } : { ...response, ok: false, status });
    };
    request.send(file);
  });
}
