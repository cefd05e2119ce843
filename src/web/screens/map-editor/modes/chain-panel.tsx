import { X } from "lucide-react";
import type { ReactNode } from "react";
import { linksOf, type TrapSheet } from "../../../../engine/schema/sheets.ts";
import { includesName } from "../../../../engine/schema/words.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Row } from "../../../ui/layout.tsx";
import { NumberField } from "../../../ui/number-field.tsx";
import { Select } from "../../../ui/select.tsx";
import type { MapEditor } from "../editor.ts";

/** The traps that one sets off, each of which has an arrow on the map. */
export function ChainPanel({ editor: { game, make }, sheet }: { editor: MapEditor; sheet: TrapSheet }): ReactNode {
  const links = linksOf(sheet);
  const taken = [sheet.name, ...links.map(({ trap }) => trap)];
  const others = game.state.traps.map((trap) => trap.sheet.name).filter((name) => !includesName(taken, name));

  function change(label: string, changed: typeof links): void {
    const then = changed.map((link) => (link.after > 0 ? link : link.trap));
    make({ label, step: { do: "adjust", trap: sheet.name, set: { then } } });
  }

  return (
    <>
      {links.map(({ trap, after }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one trap can be linked twice, with different delays
        <Row key={at} wrap={false} className="editor-link">
          <NumberField
            label={`Sets off ${trap} after`}
            unit="rounds"
            min={0}
            commitOnBlur
            value={after}
            onChange={(rounds) => change("change a delay", links.with(at, { trap, after: rounds }))}
          />
          <IconButton
            icon={X}
            label={`Unlink ${trap}`}
            onClick={() => change(`unlink ${trap}`, links.toSpliced(at, 1))}
          />
        </Row>
      ))}
      {others.length > 0 && (
        <Select
          label="Then it sets off"
          hideLabel
          placeholder={links.length > 0 ? "It also sets off…" : "Then it sets off…"}
          options={others.map((name) => ({ value: name, label: name }))}
          value={undefined}
          onChange={(trap) => change(`link ${trap}`, [...links, { trap, after: 0 }])}
        />
      )}
    </>
  );
}
