import { Sparkles, X } from "lucide";
import { type ReactNode, useMemo } from "react";
import { getBoardDefinition } from "../../core/registry.ts";
import { parseScenario } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { SIDEBAR } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Menu } from "../controls/Menu.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { useLatch } from "../useLatch.ts";

const StudyMenu = createLazyComponent(() => import("./StudyMenu.tsx"));

/** One group per question, with one option per method. */
function AlgorithmSelect({ label, name }: { label: Text; name: "algo" | "vs" }): ReactNode {
  const translate = useTranslate();
  const scenario = useStore((state) => state.scenario);
  const { questions, algorithms } = getBoardDefinition(scenario);
  return (
    <label className="field">
      <select
        aria-label={translate(label)}
        value={scenario.solver[name]}
        onChange={({ target }) => actions.selectAlgorithm(name, target.value)}
      >
        {questions.map(({ title, methods }) => (
          <optgroup key={title.en} label={translate(title)}>
            {Object.keys(methods).map((id) => (
              <option key={id} value={id}>
                {translate(algorithms[id].title)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** The other methods for the same question, one click away. The first screen offers them only in the list. */
export function MethodSwitch(): ReactNode {
  const translate = useTranslate();
  const scenario = useStore((state) => state.scenario);
  const { algo } = scenario.solver;
  const defaultAlgorithm = useMemo(() => parseScenario({ game: scenario.game }).solver.algo, [scenario.game]);
  const methods = Object.entries(
    getBoardDefinition(scenario).questions.find(({ methods }) => algo in methods)?.methods ?? {},
  );
  const hasStarted = useLatch(useStore((state) => state.step > 0) || algo !== defaultAlgorithm);
  return (
    hasStarted &&
    methods.length > 1 && (
      <fieldset className="segments methods" aria-label={translate(SCREEN.method)}>
        {methods.map(([id, name]) =>
          id === algo ? (
            // Focusable by script only, so that the keyboard focus stays here after a switch.
            <span key={id} aria-current tabIndex={-1}>
              {translate(name)}
            </span>
          ) : (
            <button
              key={id}
              type="button"
              onClick={({ currentTarget: { parentElement } }) => {
                actions.selectAlgorithm("algo", id);
                requestAnimationFrame(() => parentElement?.querySelector("span")?.focus({ preventScroll: true }));
              }}
            >
              {translate(name)}
            </button>
          ),
        )}
      </fieldset>
    )
  );
}

export function AlgorithmPicker(): ReactNode {
  const translate = useTranslate();
  const isCompared = useStore((state) => state.scenario.solver.vs !== undefined);
  const isPredicting = useStore((state) => state.scenario.view.predict);
  return (
    <div className="picker">
      <div className="row">
        <h2 className="heading">{translate(SIDEBAR.algorithm)}</h2>
        {isCompared && (
          <Button
            variant="quiet"
            icon={X}
            label={SIDEBAR.compare}
            aria-pressed
            onClick={() => actions.selectAlgorithm("vs", undefined)}
          />
        )}
        {isPredicting && (
          <Button
            variant="quiet"
            icon={X}
            label={SIDEBAR.predict}
            aria-pressed
            onClick={() => actions.setPredict(false)}
          />
        )}
        <Menu labelVisibility="wide" icon={Sparkles} label={SCREEN.study} width={330}>
          {() => <StudyMenu />}
        </Menu>
      </div>
      <AlgorithmSelect label={SIDEBAR.algorithm} name="algo" />
      {isCompared && <AlgorithmSelect label={SIDEBAR.compareWith} name="vs" />}
    </div>
  );
}
