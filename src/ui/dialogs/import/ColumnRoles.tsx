import type { ReactNode } from "react";
import { COLUMN_ROLES, type ColumnRole, isParsedRole, type TablePreview } from "../../../core/io/import-result.ts";
import { IMPORT } from "../../../i18n/import.ts";
import { useTranslate } from "../../../store/hooks.ts";
import { Select } from "../../controls/fields.tsx";

const ROLE_OPTIONS = COLUMN_ROLES.map((role) => [role, IMPORT.roles[role]] as const);

interface Props {
  table: TablePreview;
  onChange(columns: ColumnRole[]): void;
}

/** The first rows of a table, under a selector for the role of each column. */
export function ColumnRoles({ table: { header, rows, columns }, onChange }: Props): ReactNode {
  const translate = useTranslate();
  const width = Math.max(columns.length, ...rows.map((cells) => cells.length));
  const roles = Array.from({ length: width }, (_, column) => columns[column] ?? "skip");

  /** The column that had `role` takes the previous role of `column`, so that no role repeats. */
  function assignRole(column: number, role: ColumnRole): void {
    const swappedRoles = roles.map((other) => (other === role && isParsedRole(role) ? roles[column] : other));
    onChange(swappedRoles.with(column, role));
  }

  return (
    <div className="import-columns">
      <table aria-label={translate(IMPORT.columns)}>
        <thead>
          <tr>
            {[...roles.keys()].map((column) => (
              <th key={column} scope="col">
                <Select
                  label={IMPORT.column(column + 1)}
                  isLabelHidden
                  value={roles[column]}
                  options={ROLE_OPTIONS}
                  onChange={(role) => assignRole(column, role as ColumnRole)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...(header ? [header, ...rows] : rows).entries()].map(([row, cells]) => (
            <tr key={row}>
              {[...roles.keys()].map((column) => (
                <td key={column} className={cells === header || !isParsedRole(roles[column]) ? "unused" : undefined}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
