// Snapshots come without what was sent before.

/**
 * @param {Snapshot | LeanSnapshot} state
 * @param {Snapshot | null} last
 * @returns {Snapshot}
 */
export function filledIn(state, last) {
  const whole = { ...state, help: state.help ?? last?.help ?? [] };
  const known = "sheet_from" in state ? state.sheet_from : 0;
  if (!last || known === 0) return whole;
  const { sheet, wipes } = last;
  if (known === sheet.length && state.sheet.length === 0) return { ...whole, sheet, wipes };
  return {
    ...whole,
    sheet: [...sheet.slice(0, known), ...state.sheet],
    wipes: [...wipes.filter((round) => round <= known), ...state.wipes],
  };
}
