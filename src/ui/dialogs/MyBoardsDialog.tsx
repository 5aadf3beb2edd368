import { BookmarkPlus, Download, Trash2 } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import { getAlgorithmEntry, validateScenario } from "../../core/registry.ts";
import { type Scenario, withKeys, withView } from "../../core/scenario/schema.ts";
import type { Text } from "../../core/text/text.ts";
import { MY_BOARDS } from "../../i18n/my-boards.ts";
import { MY_BOARDS_LABEL } from "../../i18n/storage.ts";
import { actions, getState } from "../../store/app-store.ts";
import { deleteBoard, keepBoard, listBoards, type StoredBoard } from "../../store/board-records.ts";
import { BROWSER_DEPENDENCIES } from "../../store/browser-dependencies.ts";
import { useLanguage, useTranslate } from "../../store/hooks.ts";
import { selectCurrentScenario } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { downloadScenarioFile } from "../download.ts";
import { BoardThumbnail, describeScenario } from "./BoardThumbnail.tsx";
import { closeDialog, Dialog, ErrorMessage } from "./Dialog.tsx";

const THUMBNAIL_SIZE = { width: 256, height: 192 };
const { storage } = BROWSER_DEPENDENCIES;

/** A physics pile has no picture before it is simulated, so its toss is shown stacked. */
const toPaintable = (scenario: Scenario): Scenario =>
  scenario.game === "sticks" && scenario.rules.rule === "physics"
    ? withKeys(scenario, { rule: undefined, algo: undefined, vs: undefined, turns: undefined, moves: undefined })
    : scenario;

interface BoardRowProps {
  board: StoredBoard;
  isKept: boolean;
  onOpen(): void;
  onDelete(): void;
}

function BoardRow({ board: { scenario, savedTime }, isKept, onOpen, onDelete }: BoardRowProps): ReactNode {
  const translate = useTranslate();
  const date = new Date(savedTime).toLocaleString(useLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const [paintable] = useState(() => toPaintable(scenario));
  const [isConfirming, setIsConfirming] = useState(false);
  return (
    <li>
      <BoardThumbnail scenario={paintable} size={THUMBNAIL_SIZE} />
      <div>
        <strong>{translate(describeScenario(scenario))}</strong>
        <p className="description">
          {translate(getAlgorithmEntry(scenario).title)} · <time>{date}</time>{" "}
          <mark role="status">{isKept && translate(MY_BOARDS.kept)}</mark>
        </p>
      </div>
      {/* Cancel reuses the element and the position of Delete, so it keeps the focus and absorbs a double click. */}
      <div className="row">
        {isConfirming ? (
          <Button className="danger" label={MY_BOARDS.confirmDelete} onClick={onDelete} />
        ) : (
          <>
            <Button label={MY_BOARDS.open} onClick={onOpen} />
            <Button
              variant="quiet"
              labelVisibility="wide"
              icon={Download}
              label={MY_BOARDS.saveFile}
              onClick={() => downloadScenarioFile(scenario)}
            />
          </>
        )}
        <Button
          variant="quiet"
          {...(isConfirming
            ? { label: MY_BOARDS.cancel }
            : { label: MY_BOARDS.delete, icon: Trash2, labelVisibility: "never" })}
          onClick={() => setIsConfirming(!isConfirming)}
        />
      </div>
    </li>
  );
}

export default function MyBoardsDialog(): ReactNode {
  const translate = useTranslate();
  const [boards, setBoards] = useState<StoredBoard[]>();
  const [keptId, setKeptId] = useState<string>();
  const [error, setError] = useState<Text>();
  const queue = useRef(Promise.resolve());

  /** Runs `operation` after the previous one, so that a double click keeps one record, then reads the list again. */
  function updateBoards(operation?: () => Promise<void>): void {
    setError(undefined);
    queue.current = queue.current
      .then(operation)
      .then(() => listBoards(storage))
      .then(setBoards, (cause) => setError(getErrorMessage(cause)));
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is read once, when the dialog opens
  useEffect(() => updateBoards(), []);

  function openBoard({ scenario }: StoredBoard): void {
    validateScenario(scenario).then(
      () => {
        closeDialog();
        actions.replaceScenario(withView(scenario, { lang: undefined }));
      },
      (cause) => setError(getErrorMessage(cause)),
    );
  }

  return (
    <Dialog title={MY_BOARDS_LABEL}>
      <p className="description">{translate(MY_BOARDS.introduction)}</p>
      <Button
        variant="primary"
        icon={BookmarkPlus}
        label={MY_BOARDS.keep}
        onClick={() => updateBoards(() => keepBoard(storage, selectCurrentScenario(getState())).then(setKeptId))}
      />
      <ErrorMessage text={error} />
      {boards?.length === 0 && <p className="description">{translate(MY_BOARDS.empty)}</p>}
      <ul className="stored-boards">
        {boards?.map((board) => (
          <BoardRow
            key={board.id}
            board={board}
            isKept={board.id === keptId}
            onOpen={() => openBoard(board)}
            onDelete={() => updateBoards(() => deleteBoard(storage, board))}
          />
        ))}
      </ul>
    </Dialog>
  );
}
