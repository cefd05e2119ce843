import { Copy, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Member } from "../../../api/routes.ts";
import { type Column, changeAt, type Section, valueIn } from "../../../engine/columns.ts";
import { call } from "../../connection/api.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Table } from "../../ui/table.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { VisuallyHidden } from "../../ui/visually-hidden.tsx";
import { offerToRestore } from "../gm/deleted.ts";
import { NameDialog } from "../gm/name-dialog.tsx";
import "./section-table.css";
import { SheetCell } from "./sheet-cell.tsx";
import { changeTo } from "./use-party.ts";

interface SectionTableProps {
  campaign: string;
  section: Section;
  party: readonly Member[];
  /** The first section also renames, copies and deletes. */
  isFirst: boolean;
  change(member: string, changes: object): Promise<boolean>;
}

function MemberMenu({ campaign, member: { id, sheet } }: { campaign: string; member: Member }): ReactNode {
  const ids = { campaign, member: id };
  async function remove(): Promise<void> {
    if (!(await call("DELETE /api/campaigns/:campaign/party/:member", ids))) return;
    offerToRestore(sheet.name, () => call("POST /api/campaigns/:campaign/party/:member/restore", ids));
  }
  return (
    <Menu
      label={`More for ${sheet.name}`}
      items={[
        {
          label: "Duplicate",
          icon: Copy,
          onAction: () => call("POST /api/campaigns/:campaign/party/:member/duplicate", ids),
        },
        { label: "Delete", icon: Trash2, danger: true, onAction: remove },
      ]}
    />
  );
}

export function SectionTable({
  campaign,
  section: { title, columns, open },
  party,
  isFirst,
  change,
}: SectionTableProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const fixed = columns.filter(({ path }) => path[0] !== open);
  const set = ({ id, sheet }: Member, column: Column, value: unknown): unknown =>
    change(id, changeTo(sheet, column, fixed, value));
  const addColumn = async (name: string): Promise<boolean> => {
    const lacking = party.find(({ sheet }) => valueIn(sheet, { path: [open ?? "", name] }) === undefined);
    return !lacking || change(lacking.id, changeAt([open ?? "", name], 0));
  };
  return (
    <Panel
      className="party-section"
      title={title}
      actions={
        open && (
          <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
            Add a column
          </Button>
        )
      }
    >
      <Table label={title}>
        <thead>
          <tr>
            <th scope="col">Name</th>
            {columns.map(({ label, kind, path }) => (
              <th key={path.join()} scope="col" data-kind={kind}>
                {label}
              </th>
            ))}
            {isFirst && (
              <th scope="col" data-kind="menu">
                <VisuallyHidden>More</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {party.map((member) => (
            <tr key={member.id}>
              <th scope="row">
                <Row wrap={false} gap={2}>
                  <Avatar name={member.sheet.name} party={party.map(({ sheet }) => sheet)} size="small" />
                  {isFirst ? (
                    <TextField
                      label={`${member.sheet.name}: Name`}
                      hideLabel
                      commitOnBlur
                      value={member.sheet.name}
                      onChange={(name) => change(member.id, { name })}
                    />
                  ) : (
                    <span>{member.sheet.name}</span>
                  )}
                </Row>
              </th>
              {columns.map((column) => (
                <td key={column.path.join()} data-kind={column.kind} data-label={column.label}>
                  <SheetCell
                    column={column}
                    label={`${member.sheet.name}: ${column.label}`}
                    value={valueIn(member.sheet, column)}
                    onChange={(value) => set(member, column, value)}
                  />
                </td>
              ))}
              {isFirst && (
                <td data-kind="menu">
                  <MemberMenu campaign={campaign} member={member} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {adding && (
        <NameDialog title={`Add to ${title}`} action="Add" onName={addColumn} onClose={() => setAdding(false)} />
      )}
    </Panel>
  );
}
