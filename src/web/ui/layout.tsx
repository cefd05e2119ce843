import type { HTMLAttributes, ReactNode } from "react";
import { classNames } from "./class-names.ts";
import "./layout.css";

interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?: "div" | "section" | "form" | "ul" | "ol" | "li" | "aside" | "header" | "footer" | "span";
  /** A step of the spacing scale: 4, 8, 12, 16, 24 or 40 px. */
  gap?: 0 | 1 | 2 | 3 | 4 | 5 | 6;
  align?: "start" | "center" | "end" | "baseline" | "stretch";
}

function Box({ as: Tag = "div", gap, align, style, ...rest }: BoxProps): ReactNode {
  return <Tag style={{ gap: gap && `var(--space-${gap})`, alignItems: align, ...style }} {...rest} />;
}

/** Children one under another. */
export function Stack({ className, ...rest }: BoxProps): ReactNode {
  return <Box className={classNames("ui-stack", className)} {...rest} />;
}

interface RowProps extends BoxProps {
  justify?: "start" | "center" | "end" | "between";
  wrap?: boolean;
}

/** Children side by side, wrapping when there is no room. */
export function Row({ className, justify, wrap = true, ...rest }: RowProps): ReactNode {
  return <Box className={classNames("ui-row", className)} data-justify={justify} data-wrap={wrap} {...rest} />;
}

interface GridProps extends BoxProps {
  /** The narrowest that a column may be, in rem. */
  min?: number;
  /** Keeps columns at their width when there are too few children to fill a row, as a shelf of cards should. */
  shelf?: boolean;
}

/** As many equal columns as fit. */
export function Grid({ className, min = 14, shelf, style, ...rest }: GridProps): ReactNode {
  const gridTemplateColumns = `repeat(${shelf ? "auto-fill" : "auto-fit"}, minmax(min(${min}rem, 100%), 1fr))`;
  return <Box className={classNames("ui-grid", className)} style={{ gridTemplateColumns, ...style }} {...rest} />;
}

interface PageProps {
  title?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  width?: "narrow" | "normal" | "full";
  className?: string;
  children?: ReactNode;
}

/** A screen's main landmark, with its margins and its top heading. */
export function Page({ title, subtitle, actions, width = "normal", className, children }: PageProps): ReactNode {
  return (
    <main className={classNames("ui-page", className)} data-width={width}>
      {(title || actions) && (
        <Row justify="between" gap={3}>
          <Stack gap={1}>
            {title && <h1>{title}</h1>}
            {subtitle && <div className="ui-page-subtitle">{subtitle}</div>}
          </Stack>
          {actions && (
            <Row className="ui-page-actions" data-screen-only>
              {actions}
            </Row>
          )}
        </Row>
      )}
      {children}
    </main>
  );
}
