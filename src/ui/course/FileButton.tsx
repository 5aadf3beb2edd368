import { FileUp } from "lucide";
import { type ReactNode, useRef } from "react";
import type { Text } from "../../core/text/text.ts";
import { courseActions } from "../../store/course/course-store.ts";
import { Button } from "../controls/Button.tsx";

/** Chooses course and hand-in files. */
export function FileButton({ label }: { label: Text }): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FileUp} label={label} onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          void courseActions.addDocuments([...(target.files ?? [])]);
          // Otherwise choosing the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}
