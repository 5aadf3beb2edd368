/** `Actions` without their first parameter. */
export type ActionsOf<Actions, Context> = {
  [Name in keyof Actions]: Actions[Name] extends (context: Context, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

export const bindActions = <Actions extends object, Context>(
  actions: Actions,
  context: Context,
): ActionsOf<Actions, Context> =>
  Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, action.bind(undefined, context)])) as never;
