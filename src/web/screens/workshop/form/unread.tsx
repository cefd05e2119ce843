import { createContext, type ReactNode, use, useState } from "react";

const IsUnread = createContext(false);
const SetUnread = createContext<(isUnread: boolean) => void>(() => {});

/** Tells the odds that a field shows a key which the form has yet to read, with nothing between them drawn again. */
export function UnreadKeys({ children }: { children: ReactNode }): ReactNode {
  const [isUnread, setUnread] = useState(false);
  return (
    <SetUnread value={setUnread}>
      <IsUnread value={isUnread}>{children}</IsUnread>
    </SetUnread>
  );
}

export const useIsUnread = (): boolean => use(IsUnread);

export const useSetUnread = (): ((isUnread: boolean) => void) => use(SetUnread);
