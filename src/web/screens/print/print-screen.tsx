import { Download, Printer } from "lucide-react";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import type { SceneDetail } from "../../../api/routes.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { printoutHtml } from "../../../formats/print/html.ts";
import { printoutMarkdown } from "../../../formats/print/markdown.ts";
import { printoutOf, type SheetKind } from "../../../formats/print/sheets.ts";
import { situationAtStart } from "../../../formats/scene-cards.ts";
import { useFetched } from "../../connection/use-fetched.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Page, Row } from "../../ui/layout.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Select } from "../../ui/select.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { saveText } from "../gm/save-text.ts";
import type { ScreenProps } from "../gm/screen.ts";
import { Unavailable } from "../gm/unavailable.tsx";
import type { MapSheetKind } from "./map/printed-map.tsx";
import { Paper } from "./paper.tsx";

const PrintedMap = lazy(async () => ({ default: (await import("./map/printed-map.tsx")).PrintedMap }));

const SHEETS: readonly { value: SheetKind | MapSheetKind; label: string; about: string }[] = [
  { value: "gm", label: "GM's cards", about: "All that it takes to run each trap with no computer." },
  {
    value: "handout",
    label: "Handouts",
    about: "Each clue, with no secret. Cut them apart, and hand one over when it is found.",
  },
  { value: "scene", label: "Scene sheet", about: "The party, the monsters, the traps and their chains, for the GM." },
  { value: "gm-map", label: "GM's map", about: "Every trap, monster and secret door, with a key." },
  { value: "players-map", label: "Players' map", about: "No trap, monster or secret door, nor what lies behind one." },
];

const isMap = (sheet: SheetKind | MapSheetKind): sheet is MapSheetKind => sheet === "gm-map" || sheet === "players-map";

const EVERY_TRAP = "";

interface PrintSceneProps {
  ruleset: Ruleset;
  detail: SceneDetail;
  /** The sheet that the address asks for. */
  first: string | undefined;
}

function PrintScene({ ruleset, detail: { name, scene }, first }: PrintSceneProps): ReactNode {
  const sheets = SHEETS.filter(({ value }) => scene.map || !isMap(value));
  const [sheet, setSheet] = useState(
    sheets.find(({ value }) => value === first)?.value ?? (scene.traps.length > 0 ? "gm" : "scene"),
  );
  const [only, setOnly] = useState(EVERY_TRAP);
  const situation = useMemo(() => situationAtStart({ ruleset, scene }), [ruleset, scene]);
  const isByTrap = sheet === "gm" || sheet === "handout";
  const chosen = isByTrap ? situation.state.traps.find((trap) => trap.sheet.name === only) : undefined;
  const printout = useMemo(
    () => printoutOf(situation, isMap(sheet) ? "scene" : sheet, chosen && [chosen]),
    [situation, sheet, chosen],
  );
  const isEmpty = isByTrap && scene.traps.length === 0;

  const actions = (
    <>
      {!isMap(sheet) && (
        <Menu
          label="Save"
          trigger={<Button icon={Download}>Save</Button>}
          items={[
            {
              label: "As a web page",
              onAction: () => saveText(`${printout.title}.html`, "text/html", printoutHtml(printout)),
            },
            {
              label: "As Markdown",
              onAction: () => saveText(`${printout.title}.md`, "text/markdown", printoutMarkdown(printout)),
            },
          ]}
        />
      )}
      <Button icon={Printer} variant="primary" onClick={() => window.print()}>
        Print
      </Button>
    </>
  );
  return (
    <Page className="print-screen" title="Print" subtitle={name} actions={isEmpty ? undefined : actions}>
      <Row align="start" gap={4} data-screen-only>
        <Segmented
          label="What to print"
          hint={SHEETS.find(({ value }) => value === sheet)?.about}
          options={sheets}
          value={sheet}
          onChange={setSheet}
        />
        {isByTrap && scene.traps.length > 1 && (
          <Select
            label="Which traps"
            options={[
              { value: EVERY_TRAP, label: "All of them" },
              ...scene.traps.map((trap) => ({ value: trap.name, label: trap.name })),
            ]}
            value={chosen ? only : EVERY_TRAP}
            onChange={setOnly}
          />
        )}
      </Row>
      {isEmpty ? (
        <EmptyState title="This scene has no traps yet" icon={Printer} />
      ) : isMap(sheet) ? (
        <Suspense fallback={<Spinner label="Drawing the map" />}>
          <PrintedMap {...{ situation, sheet }} />
        </Suspense>
      ) : (
        <Paper printout={printout} />
      )}
    </Page>
  );
}

export function PrintScreen({ campaign, ruleset, link, rest: [scene = "", first] }: ScreenProps): ReactNode {
  const ids = { campaign: campaign.id, scene };
  const { value, failure, reload } = useFetched("GET /api/campaigns/:campaign/scenes/:scene", ids, link.changes);
  return value ? (
    <PrintScene key={scene} ruleset={ruleset} detail={value} first={first} />
  ) : (
    <Unavailable failure={failure} retry={reload} />
  );
}
