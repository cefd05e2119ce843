import { useEffect } from "react";

/** Control or Command with Z, and with Shift and Z or with Y, anywhere but in text or a dialog. */
export function useHistoryKeys(reverse: (verb: "undo" | "redo") => void): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.closest("dialog, input.ui-input, textarea")) return;
      event.preventDefault();
      reverse(key === "y" || event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
