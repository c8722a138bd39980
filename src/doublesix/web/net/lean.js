// Snapshots come without what was sent before.

/**
 * @param {Snapshot | LeanSnapshot} state
 * @param {Snapshot | null} last
 * @returns {Snapshot}
 */
export function filledIn(state, last) {
  const known = last?.sheet.slice(0, "sheet_from" in state ? state.sheet_from : 0) ?? [];
  return { ...state, help: state.help ?? last?.help ?? [], sheet: [...known, ...state.sheet] };
}
