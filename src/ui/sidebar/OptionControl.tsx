import { Wind } from "lucide";
import type { ReactNode } from "react";
import type { Control, OptionSpec } from "../../core/contracts/option.ts";
import { actions } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { Checkbox, NumberField, Select } from "../controls/fields.tsx";
import { Slider } from "../controls/Slider.tsx";

export default function OptionControl({
  name,
  option,
  control,
}: {
  name: string;
  option: OptionSpec;
  control: Control;
}): ReactNode {
  const createChangeHandler =
    <Input,>(toKeys: (input: Input) => Record<string, unknown> = (input) => ({ [name]: input })) =>
    (input: Input, gesture?: object): void =>
      actions.setOption(option, toKeys(input), gesture);
  const { label } = control;
  switch (control.kind) {
    case "checkbox":
      return <Checkbox label={label} checked={control.value} onChange={createChangeHandler(control.toKeys)} />;
    case "select":
      return (
        <Select
          label={label}
          value={control.value}
          options={control.choices}
          onChange={createChangeHandler(control.toKeys)}
        />
      );
    case "number":
      return <NumberField {...control} onCommit={createChangeHandler(control.toKeys)} />;
    case "slider":
      return <Slider {...control} onChange={createChangeHandler(control.toKeys)} />;
    case "button":
      return (
        <Button
          variant="link"
          icon={Wind}
          label={label}
          onClick={() => createChangeHandler(control.toKeys)(control.value)}
        />
      );
  }
}
