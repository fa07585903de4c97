// Addresses are made of names, so a link still opens its scenario in a later report: #/SKILL/SCENARIO?model=…

const QUALIFIERS = ["suite", "model", "surface"];
const suitesOf = Map.groupBy(report.skills, (skill) => skill.skill_name);

/** It has only the qualifiers that tell a suite from the others of its skill. */
function addressOf(skill, result, rule) {
  const siblings = suitesOf.get(skill.skill_name);
  const telling = QUALIFIERS.filter((key) => siblings.some((other) => other[key] !== skill[key]));
  const query = new URLSearchParams([...telling.map((key) => [key, skill[key] ?? ""]), ...(rule ? [["rule", rule]] : [])]);
  const path = [skill.skill_name, ...(result ? [titleOf(result)] : [])].map(encodeURIComponent).join("/");
  return `#/${path}${query.size ? `?${query}` : ""}`;
}

function targetOf(address) {
  const [, skill, scenario, query] = address.match(/^#\/([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/) ?? [];
  if (skill == null) return null;
  try {
    const names = { skill: decodeURIComponent(skill), scenario: scenario ? decodeURIComponent(scenario) : null };
    return { ...Object.fromEntries(new URLSearchParams(query)), ...names };
  } catch {
    return null;
  }
}

/** The {skill, result} with a target's names. Of several, the one that agrees with most of its qualifiers. */
function find(target) {
  const agreement = ({ skill }) => QUALIFIERS.filter((key) => target[key] != null && target[key] === (skill[key] ?? "")).length;
  const isNamed = (result) => titleOf(result) === target.scenario || result.scenario === target.scenario;
  return (suitesOf.get(target.skill) ?? [])
    .map((skill) => ({ skill, result: skill.results.find(isNamed) }))
    .filter(({ result }) => result || target.scenario == null)
    .sort((a, b) => agreement(b) - agreement(a))[0];
}

const link = (text, skill, result, rule) => el("a", { href: addressOf(skill, result, rule) }, text);

function linkTo(target, text) {
  const found = target && find(target);
  return found ? link(text, found.skill, found.result, target.rule) : text;
}
