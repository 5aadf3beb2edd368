import { ArrowDown, ArrowDownToLine, ArrowUp, ArrowUpToLine, Plus, RotateCcw, RotateCw, Trash2 } from "lucide";
import type { ReactNode } from "react";
import { deleteStick, ROTATION_STEP_DEGREES, restackStick, rotateStickInPile } from "../../canvas/pile/editing.ts";
import { estimateMedianLength } from "../../canvas/pile/visible-set.ts";
import type { Edit } from "../../core/contracts/board.ts";
import { ValidationError } from "../../core/errors.ts";
import { buildScene } from "../../core/registry.ts";
import { getStickEndpoints, rotateStick, setStickEndpoints, setStickValue } from "../../core/sticks/edits.ts";
import type { PileBoard } from "../../core/sticks/scenario.ts";
import type { PileScene } from "../../core/sticks/scene.ts";
import { formatValue } from "../../core/text/text.ts";
import { ITEM } from "../../i18n/board.ts";
import { INSPECTOR } from "../../i18n/editors.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { type InputValue, NumberField } from "../controls/fields.tsx";

const COORDINATE_NAMES = ["x1", "y1", "x2", "y2"];

function setCoordinate(stick: number, coordinateIndex: number, value: InputValue): void {
  function applyCoordinate(scene: PileScene): Edit<PileBoard> {
    const name = COORDINATE_NAMES[coordinateIndex];
    if (typeof value !== "number") {
      throw new ValidationError(
        `${name} of stick ${stick} must be a number such as 2.5, not ${formatValue(value ?? "")}.`,
        `${stick} 号棍的 ${name} 应为数字（如 2.5），而不是 ${formatValue(value ?? "")}。`,
      );
    }
    return setStickEndpoints(scene, stick, getStickEndpoints(scene, stick).with(coordinateIndex, value));
  }
  if (actions.editPile(applyCoordinate, { refitsCamera: true })) actions.selectStick(stick);
}

/** Adds and selects a stick centered on the last stick's midpoint, rotated by 30 degrees per existing stick. */
function addStick(scene: PileScene): void {
  const { count, endpoints } = scene.pile;
  const [x1, y1, x2, y2] = count > 0 ? getStickEndpoints(scene, count - 1) : [5, 5, 5, 5];
  const [x, y, halfLength] = [(x1 + x2) / 2, (y1 + y2) / 2, estimateMedianLength(endpoints) / 2];
  if (
    actions.editPile((currentScene) =>
      setStickEndpoints(currentScene, count, rotateStick([x - halfLength, y, x + halfLength, y], 30 * count)),
    )
  )
    actions.selectStick(count);
}

/** Edits the selected stick's coordinates and value, with a touch and keyboard equivalent for every drag edit. */
export default function Inspector(): ReactNode {
  const translate = useTranslate();
  const scene = buildScene(useStore((state) => state.scenario));
  const stick = useStore((state) => state.selectedStick);
  const isDrawing = useStore((state) => state.tool === "draw");
  if (scene.kind !== "pile") return null;
  const topStick = scene.pile.count - 1;
  const addButton = isDrawing && <Button icon={Plus} label={INSPECTOR.add} onClick={() => addStick(scene)} />;
  if (stick === undefined || stick > topStick)
    return addButton && <div className="board-card inspector card">{addButton}</div>;

  const commands = [
    [INSPECTOR.rotateLeft, RotateCcw, () => rotateStickInPile(stick, ROTATION_STEP_DEGREES), false],
    [INSPECTOR.rotateRight, RotateCw, () => rotateStickInPile(stick, -ROTATION_STEP_DEGREES), false],
    [INSPECTOR.toBottom, ArrowDownToLine, () => restackStick(stick, 0), stick === 0],
    [INSPECTOR.lower, ArrowDown, () => restackStick(stick, stick - 1), stick === 0],
    [INSPECTOR.raise, ArrowUp, () => restackStick(stick, stick + 1), stick === topStick],
    [INSPECTOR.toTop, ArrowUpToLine, () => restackStick(stick, topStick), stick === topStick],
    [INSPECTOR.delete, Trash2, () => deleteStick(stick), false],
  ] as const;
  return (
    <fieldset className="board-card inspector card" data-item={stick} aria-label={translate(ITEM.stick(stick))}>
      {/* The key keeps a draft that was typed for one stick from being committed to another. */}
      <div className="row" key={stick}>
        <b>{translate(ITEM.stick(stick))}</b>
        {getStickEndpoints(scene, stick).map((value, coordinateIndex) => (
          <NumberField
            key={COORDINATE_NAMES[coordinateIndex]}
            allowsDecimals
            label={COORDINATE_NAMES[coordinateIndex]}
            value={value}
            onCommit={(input) => setCoordinate(stick, coordinateIndex, input)}
          />
        ))}
        <NumberField
          label={INSPECTOR.value}
          value={scene.pile.getValue(stick)}
          onCommit={(value) => actions.editPile((currentScene) => setStickValue(currentScene, stick, value))}
        />
      </div>
      <div className="row buttons">
        {commands.map(([label, icon, action, isAriaDisabled]) => (
          <Button
            key={label.en}
            variant="quiet"
            labelVisibility="never"
            label={label}
            icon={icon}
            isAriaDisabled={isAriaDisabled}
            onClick={action}
          />
        ))}
        {isDrawing && (
          <Button
            variant="quiet"
            labelVisibility="never"
            icon={Plus}
            label={INSPECTOR.add}
            onClick={() => addStick(scene)}
          />
        )}
      </div>
    </fieldset>
  );
}
