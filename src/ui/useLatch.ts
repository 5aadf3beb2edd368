import { useState } from "react";

/** Returns true from the first render in which `condition` holds, until the component unmounts. */
export function useLatch(condition: boolean): boolean {
  const [isSet, setIsSet] = useState(condition);
  if (condition && !isSet) setIsSet(true);
  return isSet || condition;
}
