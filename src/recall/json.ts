import { decisionJson } from '../decisions/json.ts';
import type { Briefing } from './briefing.ts';
import type { Recalled, Result } from './why.ts';

export function recalledJson({ results, omitted, candidates }: Recalled) {
  return { results: results.map(resultJson), omitted, candidates: candidates.map(resultJson) };
}

export function briefingJson({ decisions, omitted, text }: Briefing) {
  return { results: decisions.map(decisionJson), omitted, text };
}

function resultJson({ decision, passage, scope, successors }: Result) {
  return {
    ...decisionJson(decision),
    matched_field: (passage?.field ?? scope?.by)?.toLowerCase() ?? null,
    matched_text: passage?.text ?? scope?.pattern ?? null,
    standing_successors: successors.map(({ id, title, status, why }) => ({ id, title, status, why: why ?? null })),
  };
}
