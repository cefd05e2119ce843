import { TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { type OddsTable, THREAT_BANDS, type TrapOdds, threatName, threatText } from "../../../../engine/odds/odds.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Table } from "../../../ui/table.tsx";
import { Text } from "../../../ui/text.tsx";
import "./odds.css";

export function ThreatBadge({ threat }: { threat: number }): ReactNode {
  const { serious, deadly } = THREAT_BANDS;
  const tone = threat >= deadly.least ? "bad" : threat >= serious.least ? "warning" : threat > 0 ? "good" : "neutral";
  return <Badge tone={tone}>{threatName(threat)}</Badge>;
}

export const Verdict = memo(function Verdict({ odds }: { odds: TrapOdds }): ReactNode {
  return (
    <>
      <Text className="workshop-verdict">{odds.verdict}</Text>
      <Text variant="small">{threatText(odds.threat)}</Text>
      {odds.notes.map((note) => (
        <Text key={note} variant="small">
          {note}
        </Text>
      ))}
      {odds.advice.map(({ kind, text }) => (
        <p key={kind} className="workshop-advice">
          <TriangleAlert aria-hidden />
          {text}
        </p>
      ))}
    </>
  );
});

export function FiguresTable({ title, columns, rows }: OddsTable): ReactNode {
  return (
    <div className="workshop-figures">
      <h3>{title}</h3>
      <Table label={title}>
        <thead>
          <tr>
            {columns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={columns[at + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
