import { type ReactNode, useState } from "react";
import { parseNumberOrText } from "../../core/scenario/link.ts";
import { normalizeTypography, type Text } from "../../core/text/text.ts";
import { useTranslate } from "../../store/hooks.ts";

/** A parsed input: undefined if empty, a number, or the non-numeric text, which validation quotes in its error. */
export type InputValue = number | string | undefined;

/** Accepts full-width digits, a Unicode minus and a decimal comma. The ambiguous "1,234" parses only if `isInteger`. */
export function parseNumberInput(text: string, isInteger: boolean): InputValue {
  const normalized = normalizeTypography(text).trim().replace("。", ".");
  if (/^-?[1-9]\d{0,2}(,\d{3})+$/.test(normalized))
    return isInteger ? Number(normalized.replaceAll(",", "")) : normalized;
  const value = parseNumberOrText(normalized.replace(",", "."));
  return normalized === "" ? undefined : typeof value === "number" ? value : normalized;
}

interface NumberFieldProps {
  label: Text | string;
  value: InputValue;
  /** Called on Enter or blur if the text has changed. */
  onCommit(value: InputValue): void;
  /** Called on each change of the text, before it is committed. */
  onDraft?(value: InputValue): void;
  /** Whether the value may be a signed decimal, such as a coordinate. */
  allowsDecimals?: boolean;
  isLabelHidden?: boolean;
  placeholder?: string;
}

export function NumberField({
  label,
  value,
  onCommit,
  onDraft,
  allowsDecimals,
  isLabelHidden,
  placeholder,
}: NumberFieldProps): ReactNode {
  const translate = useTranslate();
  const [draft, setDraft] = useState<string>();
  const text = draft ?? String(value ?? "");
  function commitDraft(): void {
    setDraft(undefined);
    if (draft !== undefined && draft !== String(value ?? "")) onCommit(parseNumberInput(draft, !allowsDecimals));
  }
  return (
    <label className="field" style={{ "--char-count": text.length } as object}>
      <span className={isLabelHidden ? "visually-hidden" : undefined}>{translate(label)}</span>
      <input
        inputMode={allowsDecimals ? "text" : "numeric"}
        autoComplete="off"
        placeholder={placeholder}
        value={text}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          setDraft(target.value);
          onDraft?.(parseNumberInput(target.value, !allowsDecimals));
        }}
        onBlur={commitDraft}
        onKeyDown={({ key }) => (key === "Enter" ? commitDraft() : key === "Escape" && setDraft(undefined))}
      />
    </label>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: Text;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {useTranslate()(label)}
    </label>
  );
}

interface SelectProps {
  label: Text;
  value: string;
  options: readonly (readonly [string, Text | string])[];
  onChange(value: string): void;
  isLabelHidden?: boolean;
  className?: string;
}

export function Select({ label, value, options, onChange, isLabelHidden, className = "" }: SelectProps): ReactNode {
  const translate = useTranslate();
  return (
    <label className={`field ${className}`}>
      {!isLabelHidden && <span>{translate(label)}</span>}
      <select aria-label={translate(label)} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {translate(name)}
          </option>
        ))}
      </select>
    </label>
  );
}
