import { Download, Play, Trash2 } from "lucide";
import { type ReactNode, useMemo, useState } from "react";
import type { CourseDocument, HandIn } from "../../core/course/document.ts";
import {
  computeTotal,
  formatGradeCsv,
  GRADE_HEADINGS,
  type GradeRow,
  listQuestions,
  type Question,
} from "../../core/course/grade-table.ts";
import type { Mark } from "../../core/course/judge.ts";
import { DOCUMENT, describeGoalChoice, GRADING } from "../../i18n/course.ts";
import { courseActions, useCourseStore } from "../../store/course/course-store.ts";
import { useLanguage, useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Progress } from "../controls/Progress.tsx";
import { ErrorMessage } from "../dialogs/Dialog.tsx";
import { downloadFile } from "../download.ts";
import { FileButton } from "./FileButton.tsx";
import { useGrades } from "./useGrades.ts";

function MarkCell({ question, handIn, mark }: { question: Question; handIn: HandIn; mark?: Mark }): ReactNode {
  const translate = useTranslate();
  if (!mark) return <td className="unanswered">{translate(GRADING.noAnswer)}</td>;
  const [symbol, tone] = mark.score === 1 ? ["✓ ", "done"] : mark.score === 0 ? ["✗ ", "missed"] : ["", ""];
  return (
    <td>
      <Button
        variant="quiet"
        className={tone}
        label={symbol + translate(mark.summary)}
        onClick={() => courseActions.replayAnswer(question, handIn, mark)}
      />
    </td>
  );
}

function GradeTable({ questions, rows }: { questions: Question[]; rows: GradeRow[] }): ReactNode {
  const translate = useTranslate();
  return (
    <div className="grades" tabIndex={0}>
      <table aria-label={translate(GRADING.table)}>
        <thead>
          <tr>
            <th>{translate(GRADE_HEADINGS.student)}</th>
            {questions.map(({ page, number }) => (
              <th
                key={page.id}
                title={page.text}
              >{`${number}. ${translate(page.title || describeGoalChoice(page.goal))}`}</th>
            ))}
            <th>{translate(GRADE_HEADINGS.total)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ handIn, marks }, row) => (
            <tr key={row}>
              <th scope="row" title={handIn.name}>
                <bdi>{handIn.name}</bdi>
              </th>
              {questions.map((question, column) => (
                <MarkCell key={question.page.id} question={question} handIn={handIn} mark={marks[column]} />
              ))}
              <td>{`${computeTotal(marks) ?? "?"} / ${questions.length}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function CourseGrades({ course }: { course: CourseDocument }): ReactNode {
  const translate = useTranslate();
  const lang = useLanguage();
  const allHandIns = useCourseStore((state) => state.handIns);
  const handIns = useMemo(
    () =>
      allHandIns
        .filter((handIn) => handIn.course === course.id)
        .sort((a, b) => a.name.localeCompare(b.name, lang, { numeric: true })),
    [allHandIns, course.id, lang],
  );
  const questions = useMemo(() => listQuestions(course), [course]);
  const { rows, error, pendingProgramCount, runFraction, runPrograms, stopPrograms } = useGrades(questions, handIns);
  if (handIns.length === 0) return null;
  const saveCsv = (): void =>
    downloadFile(
      new Blob([formatGradeCsv(questions, rows ?? [], lang)], { type: "text/csv" }),
      `${course.title || course.id}.csv`,
    );
  return (
    <>
      <ErrorMessage text={error} />
      <p role="status">{translate(rows ? GRADING.summary(rows.length) : GRADING.grading)}</p>
      {rows && <GradeTable questions={questions} rows={rows} />}
      {runFraction !== undefined && (
        <Progress label={GRADING.runningPrograms} fraction={runFraction} onCancel={stopPrograms} />
      )}
      <div className="row wrapping">
        {pendingProgramCount > 0 && runFraction === undefined && (
          <Button
            variant="primary"
            icon={Play}
            label={GRADING.runPrograms(pendingProgramCount)}
            onClick={runPrograms}
          />
        )}
        <Button icon={Download} label={GRADING.saveCsv} isAriaDisabled={!rows} onClick={saveCsv} />
        <Button
          variant="quiet"
          icon={Trash2}
          label={GRADING.clear}
          onClick={() => courseActions.clearHandIns(course.id)}
        />
      </div>
    </>
  );
}

export function GradeView({ course }: { course?: CourseDocument }): ReactNode {
  const translate = useTranslate();
  const [text, setText] = useState("");
  function addLinks(): void {
    void courseActions.addDocuments([text]);
    setText("");
  }
  return (
    <>
      <div className="drop-zone">
        <textarea
          rows={2}
          aria-label={translate(GRADING.drop)}
          placeholder={translate(GRADING.drop)}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text.trim() === "" ? (
          <FileButton label={GRADING.chooseFiles} />
        ) : (
          <Button variant="primary" label={GRADING.addLinks} onClick={addLinks} />
        )}
      </div>
      {course && <CourseGrades course={course} />}
      <p className="description">{translate(DOCUMENT.notExam)}</p>
    </>
  );
}
