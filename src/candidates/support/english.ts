import { englishBaseForms } from './inflection.ts';
import type { Language, Lexicon } from './language.ts';

const lexicon: Lexicon = {
  filler: `a an the our their its my your his her these those just basically simply really actually obviously honestly
    frankly clearly definitely certainly literally essentially officially finally now also then please very quite ok
    okay well anyway um uh indeed hereby henceforth kind_of sort_of pretty_much of_course in_the_end for_now
    from_now_on from_here_on going_forward at_the_end_of_the_day you_know i_mean to_be_honest to_be_clear in_fact
    for_the_record more_or_less go_ahead_and went_ahead_and once_and_for_all as_of_now as_of_today at_this_point
    at_all anymore any_more any_longer any ever both as_well as_discussed as_agreed in_short after_all yes there
    for_what_it_is_worth long_story_short no_doubt no_question not_only like_i_said believe_it_or_not like_it_or_not this for_the_time_being
    however therefore thus hence yet all_things_considered good_old plain_old ended_up end_up make_sure_to`,
  auxiliary: 'am is are was were be been being do does did have has had will shall must should get gets got',
  subject: 'we i you they he she let_us',
  pronoun: 'it them',
  role: `in on=in at=in inside=in within for to into=to onto=to from with by of as via through=via over under above
    below before prior_to=before after during between across per behind in_front_of on_top_of outside when
    whenever=when until against about around than like upon=in towards=to even_if even_when in_favor_of
    in_favour_of=in_favor_of`,
  not: 'not never no none nor neither nobody nothing nowhere no_longer no_more avoid avoids avoiding',
  reverser: `stop avoided drop remove disable ban forbid prohibit disallow reject refuse decline deprecate abandon retire
    revert undo skip ditch scrap cease quit discontinue prevent block delete kill replace veto discard cancel omit
    exclude discourage refrain oppose rule_out ruled_out turn_down turned_down turn_off turned_off give_up gave_up
    roll_back rolled_back phase_out phasing_out away_from rid_of fail_to failed_to`,
  loser: `instead_of rather_than=instead_of in_place_of=instead_of as_opposed_to=instead_of versus=instead_of
    vs=instead_of without with_no=without unlike`,
  hedge: `might may could can would consider propose proposal suggest suggestion idea option alternative possibility
    wonder whether try attempt evaluate explore investigate experiment prototype think thought hope wish want expect_to aim_to tempt
    tempting lean debate discuss argue recommend ask guess suppose imagine seem doubt unsure undecided unclear weigh
    floated pitch advocate lobby contemplate mull toy worth todo rfc draft used_to look_at looked_at looking_at
    look_into looked_into looking_into talk_about talked_about talking_about pushed_for open_to open_question
    plan_was planned_to were_going_to was_going_to almost nearly mistake bad_idea wrong rarely seldom hardly
    old former non_goal non_goals out_of_scope tbd too said says told claimed other_teams other_projects others some_people some_teams someone somebody brought_up came_up possible potential chance
    one_way one_approach another_way another_approach naive naively temptation nice_to_have wishlist backlog what_about how_about why_not
    previous tentative provisional yet_to i_vote my_vote tell_you tells_you many_projects many_teams most_projects
    most_teams request_came prefer_if intended_to meant_to supposed_to according_to favored favoured preferred`,
  condition: `if unless except provided_that assuming depending pending in_case as_long_as maybe perhaps possibly
    probably potentially likely unlikely ideally hopefully presumably tentatively hypothetically arguably eventually
    someday some_day one_day at_some_point in_theory previously formerly originally initially historically at_first we_first
    until_now until_recently until_last in_the_past back_then at_the_time at_one_point for_a_while down_the_road down_the_line in_the_future
    briefly either time_permitting subject_to before_this sometimes ?`,
  limit: 'or some most few at_least at_most up_to more less fewer non half other',
  and: 'and & plus as_well_as',
  relative: 'that who whose where',
  break: 'but so because since although though whereas while which otherwise',
  verb: `use adopt=use choose=use pick=use select=use go_with=use going_with=use went_with=use settle_on=use
    settled_on=use opt_for=use opted_for=use add keep move switch migrate run store make set put send write read load
    pin require allow enable deploy publish ship serve generate create rely prefer call return retry validate
    split merge rename upgrade bump limit cap treat expose stay stick leave let build cache log commit fetch
    render encrypt sign enforce define follow introduce install convert compute raise reduce increase rotate`,
};

const COMMITS = '(?:decided|agreed|resolved|chose|chosen|opted|elected|voted|going|decision is|need|have|has)';
/** "We agreed [in the retro] not to…" */
const OCCASION =
  '(?: (?:\\w+ly|today|yesterday|last \\w+|on \\w+day|(?:in|at|during|after) (?:the|a|our) (?:\\w+ )??\\w+))?';
const TAKEN_BACK = `rejected|reverted|declined|dismissed|vetoed|abandoned|scrapped|shelved|dropped|discarded|ditched
  |withdrawn|withdrew|cancell?ed|overruled|reversed|undone|undid|postponed|deferred|tabled|killed|nixed|superseded`;
const PUT_AWAY = '(?:turned|ruled|rolled|backed|voted|shot|threw|thrown|gave|given|called|walked|ripped)';
const PARTICLE = '(?:down|out|back|up|off|away)';
const THAT = `(?:it|that|this|which|(?:the|that|this) (?:idea|plan|proposal|approach|change|option|suggestion|experiment))`;

const OPTION = '(?:idea|plan|proposal|suggestion|experiment|attempt)';
const APPROVED = '(?:won|wins|stands|stuck|work(?:s|ed)|passed|accepted|approved|adopted|agreed|came from)';

const retraction = [
  // Whoever calls it "that idea" afterwards has seldom taken it up, in whatever words they go on.
  `that ${OPTION}(?! (?:is |was |has been )?${APPROVED})`,
  `(?:that|this)(?: \\w+){1,5} (?:bad idea|mistake|dead end|disaster|wrong call)(?<!(?:avoids?|prevents?|fix(?:es)?|not) .{1,30})`,
  '(?<=[(:,;—–] ?)not (?:chosen|adopted|taken|pursued|done|accepted|approved|merged)(?= ?[.)]|$)',
  `(?:not sure|unsure|not convinced|doubts?) (?:about )?(?:it|that|this)|thinking (?:out loud|aloud)|(?<=, )I (?:suppose|guess|think)(?=[.?]|$)`,
  `(?<=[.,] )(?:any )?(?:thoughts|opinions|objections|what do you think|wdyt|or not|right|agreed?)\\?`,
  '(?:said|decided|thought) otherwise|(?:others|of us|team) (?:disagreed|objected)|(?:nobody|no one) agreed',
  `${THAT} (?:\\w+ ){0,3}?(?:${TAKEN_BACK}|${PUT_AWAY} ${PARTICLE})(?= by\\b| in\\b| after\\b| because\\b| as\\b| for\\b| and\\b| *(?:[^\\w ]|$))`,
  `(?:${TAKEN_BACK}|(?:decided|voted|went) against|gave up on|passed on|backed out of) ${THAT}(?! \\w+ (?:in|to|from)\\b)`,
  `${PUT_AWAY} ${THAT} ${PARTICLE}`,
  '(?<=^|[.?:;,(—–] ?|but (?:we |was )?|then )(?:rejected|reverted|declined|vetoed|abandoned|no|nope)(?= ?[.,:;)!]|$)',
  '(?:decided|chose|agreed|opted|voted) (?:not to|against|otherwise)(?= ?[.,;]|$)',
  '(?:said|voted|answer (?:is|was)) no|changed (?:our|my) minds?|scratch that|never mind|not any ?more|no longer (?:true|the case)',
  `but ${THAT} (?:\\w+ )?(?:failed|broke|lost|backfired|did not work|was a mistake|was too|proved too|turned out)`,
  '(?:nothing|not) (?:is |has been |yet |been )*(?:decided|final|settled)|no (?:decision|conclusion|consensus|agreement) (?:yet|so far|has|was)|still (?:open|undecided)',
  'but (?:in the end |ultimately )?we (?:chose|picked|went with|settled on|opted|stayed|stuck|ended up)',
  '(?<=\\bwe (?:used|ran|had|kept|stored|hosted|served|built|deployed|sent|relied|cached|polled) [^.;]{1,80}[.;,] (?:but |\\w+ )?)(?:now|today|these days|this year|since then)',
  `(?:not|\\w+n't|never) (?:going to |be )?(?:do|doing|take|taking|pursue|pursuing|merge|merging|go(?:ing)? (?:with|for|ahead with)) ${THAT}`,
  `${THAT}(?: is| was| did| will|'s)? (?:not|never|didn't|won't|isn't) (?:going to )?(?:happen\\w*|pass|fly|work out|pan out|approved|accepted|adopted|chosen)`,
  `${THAT} (?:is|was) (?:now )?(?:off the table|a no-go|a non-starter|a dead end|a mistake|gone|history)|(?:that|this) (?:ended|ends|stops|stopped|changed|changes)(?= with| now| today|[.,])`,
  `we (?:declined|disagreed?|refused|passed|do not|don't|did not|didn't|will not|won't)(?= ?[.;]|$)`,
  '(?:moved|switched|went|going|changed|switching|moving) (?:it |them )?back(?= ?[.,;]| to\\b(?<=(?:then|before|later|but) [^.]{1,30}))',
  '(?:just|only) an? (?:idea|thought|suggestion|proposal)|(?:that|this) was the (?:\\w+ )?(?:plan|idea|proposal)',
];

export const english: Language = {
  lexicons: [lexicon],
  baseForms: englishBaseForms,
  retraction: new RegExp(`(?<!\\w)(?:${retraction.join('|').replace(/\n */g, '')})(?!\\w)`, 'i'),
  rewrites: [
    [/\bwon'?t\b/gi, 'will not'],
    [/\bshan't\b/gi, 'shall not'],
    [/\b(?:can'?t|cannot|can not|may not)\b/gi, 'must not'],
    [/\b(?:can|may) (never|no longer)\b/gi, 'must $1'],
    [/\b(do|does|did|is|are|was|were|has|have|had|should|would|could|must|need|ai)n'?t\b/gi, '$1 not'],
    [/\blet's\b/gi, 'let us'],
    [/\b(it|that|there|what|here)'s\b/gi, '$1 is'],
    [/'(?:re|m)\b/gi, ' are'],
    [/'(?:ll|ve)\b/gi, ' will'],
    [/(?<=\w)'d\b/gi, ' would'],
    [/(?<=\w)'s\b/gi, ''],
    [/^([\w .-]{1,40}) (?:is|are) what (we \w+)/i, '$2 $1'],
    [/^(?:plan|variant|approach) [A-D1-4] ?:/i, 'option:'],
    [/^no, (?=\w)/i, ''],
    [/\bit (?:was|has been|is) (agreed|decided)\b/gi, 'we $1'],
    [/\bgonna\b/gi, 'going to'],
    [/\b(?:not|never) (?:yet |been )*(?:decided|agreed|sure|settled|convinced|clear)\b/gi, 'undecided'],
    [/\b(?:decided|voted|agreed|opted|(?:is|are|am)) against\b/gi, 'we will not'],
    [/\bno (?:plans?|intention|need|reason) (?:to|of|for)\b/gi, 'not'],
    [/\bnot (?:want|plan|planning|intend|allowed|permitted) to\b/gi, 'not'],
    [new RegExp(`\\b(decided|agreed)${OCCASION}(?= (?:not )?to\\b)`, 'gi'), '$1'],
    [new RegExp(`(?<!\\b(?:was|were) )\\b${COMMITS} (not |never )?to\\b`, 'gi'), 'we will $1'],
    [/\b(chose|picked|went with|settled on|opted for|decided|agreed)\b/gi, 'we $1'],
    [/\b(?:decided|agreed) on\b(?! (?:the|a) (?:call|meeting))/gi, 'use'],
    [/\b(all|each|any|both|every one) of\b/gi, '$1'],
    [/\b(?:stop(?:s|ped|ping)?|avoided|quit|ceased?) (?=\w+ing\b)/gi, 'not '],
    [/\b(replac\w+\b[^;]{0,80}?) with\b/gi, '$1 by'],
    [/, (?:however|though|therefore),/gi, ''],
    [
      /\b(?:once|as soon as)(?= \w)(?! (?:an?|per|every|each|again|more|and|at|in|on|for|by|during|before|after|when)\b)/gi,
      'if',
    ],
    [/\b(?:was|were|had been) (?=(?!going|being)\w+ing\b)/gi, 'used to '],
    [/^(?:should|were|had) (?=(?:we|i|you|the|it|this|that|there)\b)/i, 'if '],
    [/^(rejected|discarded|declined|abandoned|dropped) \w+ ?:/i, '$1:'],
    [/\bchosen (?:option|alternative)\W*?:/gi, 'we use'],
    [/\b(?:at|in|by|on|under) no (?:point|time|stage|way|case|event|means|account|circumstances?)\b,?/gi, 'never'],
    [/^(?:before|earlier|once|back in \w+),/i, 'previously,'],
    [/\bbut only\b/gi, 'only'],
    [/,? as (?=(?:it|we|they|this|that|there)\b)/gi, ' because '],
    [
      /\b((?:cho[os]+e|choosing|chosen|pick|prefer|select|favou?r|adopt|us[ei]|go with|went with)\w*\b[^;.]{1,80}?) over\b/gi,
      '$1 instead of',
    ],
  ],
};
