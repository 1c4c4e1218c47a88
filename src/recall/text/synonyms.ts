import { placesIn, stemOf } from './stem.ts';

/** Other words for the same thing in software. Phrases stand without their spaces, as the matcher joins words. */
export function synonymsOf(word: string): string[] {
  return groupsWith(word, GROUPS).filter((synonym) => synonym !== word);
}

/** Well-known things of a kind: a record that chose PostgreSQL answers "which database?". */
export function examplesOf(kind: string): string[] {
  const at = KINDS.indexOf(`| ${stemOf(kind)}: `);
  return at < 0 ? [] : KINDS.slice(KINDS.indexOf(':', at) + 2, KINDS.indexOf(' |', at)).split(' ');
}

function groupsWith(word: string, groups: string): string[] {
  return placesIn(groups, word).flatMap((at) =>
    groups.slice(groups.lastIndexOf('|', at) + 2, groups.indexOf(' |', at)).split(' '),
  );
}

/** Each kind is named by its stem. */
const KINDS = `| databas: postgres postgresql mysql mariadb sqlite mongodb dynamodb cassandra cockroachdb \
| languag: rust golang python typescript javascript java kotlin ruby php elixir scala bash c++ c# \
| orm: prisma typeorm sequelize drizzle hibernate sqlalchemy gorm activerecord \
| queue: kafka rabbitmq sqs nats celery sidekiq bullmq | cach: redis memcached varnish \
| ci: githubactions jenkins circleci travis buildkite | cloud: aws azure gcp heroku \
| linter: eslint biome ruff rubocop clippy | formatt: prettier biome gofmt rustfmt \
| bundler: webpack vite rollup esbuild parcel | frontend: react vue angular svelte \
| framework: django rails laravel fastapi flask express spring nextjs flutter react vue angular | job: celery sidekiq bullmq \
| licens: mit gpl bsd agpl lgpl | search: elasticsearch opensearch solr algolia meilisearch |`;

const GROUPS = `| auth authentication authn login signin | auth authorization authz permission accesscontrol \
| config configuration settings | db database datastore | doc docs documentation | repo repository | app application \
| env environment | dep deps dependency | lib library | dir directory folder | spec specification | param parameter \
| arg argument | msg message | id identifier identify | info information | dev development | prod production \
| admin administrator | infra infrastructure | perf performance | sync synchronous blocking | async asynchronous \
| temp temporary | max maximum limit cap | min minimum | cert certificate | regex regexp regularexpression \
| k8s kubernetes eks gke aks | postgres postgresql pg | mongo mongodb | js javascript | ts typescript | py python \
| golang go | node nodejs | md markdown | yml yaml | protobuf protocolbuffers proto | wasm webassembly \
| aws amazon | gcp googlecloud | ci continuousintegration | cli commandline | ui userinterface gui frontend \
| e2e endtoend | i18n internationalization localization l10n translation locale | a11y accessibility \
| pr pullrequest mergerequest | vm virtualmachine | os operatingsystem | sso singlesignon | spa singlepage \
| ssr serverside serverrendered | sse serversentevents | jwt jsonwebtoken | mfa 2fa twofactor multifactor \
| toc tableofcontents | pii personaldata | tls ssl https | uuid guid | ml machinelearning | llm languagemodel \
| semver semanticversioning | vcs versioncontrol | ide editor | url uri link | monorepo singlerepository \
| polyrepo multirepo separaterepositories | serverless lambda faas | container docker | queue broker messagebus \
| selfhosted onprem onpremises selfmanaged | managed hosted saas | inhouse homegrown handrolled handwritten custom bespoke \
| manual byhand | automatic automated | sequential autoincrement incremental serial | float floatingpoint \
| int integer bigint | blob binary bytea | image photo picture | mail email | money currency price amount \
| cost price expensive bill | delete remove erase purge | drop discard ignore skip | invalid malformed corrupt bad | abort fail | row record | forever indefinitely permanent | immediate instant | realtime live streaming | predict forecast | team squad | tenant customer | lock mutex | poll periodically | edit modify amend | rename name | create generate \
| store persist save storage | send emit publish | fetch retrieve download | deploy ship release rollout \
| rollback revert undo | upgrade bump | rewrite port reimplement | split separate divide | merge combine \
| error exception failure | crash panic | bug defect | retry reattempt backoff | timeout deadline | expire ttl expiry \
| conflict collide collision clash | duplicate repeat copy | sms textmessage | sort order | group category organize | tag label \
| heading header title headline | bullet listitem | hyphen dash | bold italic emphasis | indentation whitespace tabs \
| lint linter staticanalysis | diagram chart | color colour | license licence | secret credential password \
| encrypt cipher | mock stub fake | verify validate | monitor observability metrics telemetry | alert alarm \
| cron schedule periodic nightly | job worker backgroundtask | concurrent parallel simultaneous \
| fast speed quick slow performance latency | cache memoize | paginate paging pagination | throttle ratelimit \
| flag toggle | plugin extension addon | endpoint route | column field attribute property | user customer \
| developer engineer contributor programmer | mobile phone | site website | compatible compatibility interoperable \
| legacy old | required mandatory | forbid ban prohibit disallow | preserve retain | timezone utc | date timestamp \
| build built | write wrote written | send sent | run ran | index indices | schema schemata | child children |`;
