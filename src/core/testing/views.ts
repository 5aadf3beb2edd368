import { loadAlgorithm, prepareScene, validateScenario } from "../registry.ts";
import { parseLink } from "../scenario/link.ts";
import { TracePresenter } from "../trace/presenter.ts";
import { recordRun } from "../trace/run.ts";

export async function createLinkPresenter(link) {
  const scenario = await validateScenario(await parseLink(link));
  return new TracePresenter(await prepareScene(scenario), await loadAlgorithm(scenario), await recordRun(scenario));
}
