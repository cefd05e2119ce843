import { useSyncExternalStore } from "react";

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

const isNarrow = (): boolean => matchMedia("(width <= 62rem)").matches;

/** Whether the window is so narrow that table.css lays the Table out as one column. */
export const useOneColumn = (): boolean => useSyncExternalStore(onResize, isNarrow, () => false);
