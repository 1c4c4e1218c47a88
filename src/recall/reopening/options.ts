const CONJUNCTIONS = 'because|but|since|which|whose|where|due to|too|for (?:its|their|being)';
const AFTER_COMMA =
  'as|for|both|it|they|an?|the|after|at|in|on|with|given|despite|(?:al)?though|not?|so|\\w+(?:ed|ing)';
const VERBS = `is|are|was|were|has|have|had|would|could|will|can|cannot|does|did|do|\\w+n['’]t|needs?|needed|\
require[sd]?|costs?|lacks?|lacked|cause[sd]?|makes?|made|adds?|added|leads?|led|leaves?|left|takes?|took|means?|breaks?|\
broke|fails?|failed|hides?|hid|hurts?|wastes?|loses?|lost|ties|forces?|gives?|gave|gets?|got|proved|felt|seemed|skips?|\
drifts?|drains?|reveals?|leaks?|allows?|doubles?|slows?|exposes?`;
const NO_VERBS = 'in|on|to|of|for|from|with|at|by|into|through|inside|across|over|per|as|and|or|use|keep|\\w+ing';
/** Any other verb shows by the object after it: "Prisma obscures the query". */
const VERB_WITH_OBJECT = `[a-z]+(?= (?:the|us|our|too|every) )(?<!\\b(?:${NO_VERBS}))`;
/** Where the name of an option ends and the reason against it begins. */
const REASON = new RegExp(
  `:\\s| [—–-] |[，：]|(?:,? (?:${CONJUNCTIONS})|, (?:${AFTER_COMMA})| (?:${VERBS}|${VERB_WITH_OBJECT}))\\b`,
);
const LONGEST = 400;
const ASIDE = / ?\([^()]*\)/g;
const LIST_JOINT = /,? (?:or|and) (?=[A-Z]|an? )|,? or |, (?=[A-Z])| \/ |、/;

/** The options that a sentence of `Rejected` names, without the reasons against them. */
export function optionsIn(rejection: string): string[] {
  return rejection
    .slice(0, LONGEST)
    .split(/(?<=\))(?:,? and|,? or|,) |^([^:]*?), and (?=an? |[A-Z])/)
    .filter(Boolean)
    .map((clause) => clause.replace(ASIDE, ''))
    .flatMap((clause) => (clause.split(REASON, 1)[0] ?? '').split(LIST_JOINT))
    .map((option) => option.replace(/[.\s]+$/, '').trim())
    .filter((option) => option !== '');
}
