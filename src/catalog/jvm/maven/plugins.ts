import type { Evidence } from '../../../model/harness.js';
import { type Element, elementsAt, elementText } from '../../../system/manifest/xml.js';
import { inheritedSections, interpolated, type Pom, propertyIn, type Section } from './pom.js';
import type { Reactor } from './reactor.js';

export interface Execution {
  readonly id: string;
  readonly phase: string | undefined;
  readonly goals: readonly string[];
}

/** A plugin as one module's build has it, with what the module inherits. */
export interface PluginUse {
  readonly module: Pom;
  readonly evidence: Evidence;
  /** The profiles that declare or configure it. */
  readonly profiles: readonly string[];
  readonly executions: readonly Execution[];
  /** The elements at a path in its configuration and in its executions', the overriding ones first. */
  settings(...path: readonly string[]): Element[];
  /** A parameter from its configuration, or else from the property of that name. */
  valueOf(parameter: string, property?: string): string | undefined;
}

function executionsOf(declarations: readonly Element[], sections: readonly Section[]): Execution[] {
  const all = declarations.flatMap((plugin) => elementsAt(plugin, 'executions', 'execution'));
  const idOf = (execution: Element): string => elementText(execution, 'id') ?? 'default';
  return [...new Set(all.map(idOf))]
    .map((id) => {
      const parts = all.filter((execution) => idOf(execution) === id);
      const [phase] = parts.flatMap((part) => elementText(part, 'phase') ?? []);
      const goals = parts.flatMap((part) => elementsAt(part, 'goals', 'goal')).map(({ text }) => text);
      return { id, phase: phase && interpolated(phase, sections), goals };
    })
    .filter(({ phase }) => phase !== 'none' && phase !== '');
}

function useIn(module: Pom, artifact: string, profiles: readonly string[]): PluginUse[] {
  const sections = inheritedSections(module, profiles);
  const declaredAt = (...path: string[]): (Section & { plugin: Element })[] =>
    sections.flatMap((section) =>
      elementsAt(section.element, ...path, 'plugins', 'plugin')
        .filter((plugin) => elementText(plugin, 'artifactId') === artifact)
        .filter((plugin) => section.pom === module || elementText(plugin, 'inherited') !== 'false')
        .map((plugin) => ({ ...section, plugin })),
    );
  const applied = declaredAt('build');
  const [first] = applied;
  // Under pluginManagement alone, a plugin only has a version and settings in store.
  if (!first) return [];
  const declarations = [...applied, ...declaredAt('build', 'pluginManagement')].map(({ plugin }) => plugin);
  const settings = (...path: readonly string[]): Element[] =>
    declarations
      .flatMap((plugin) => [...elementsAt(plugin, 'executions', 'execution'), plugin])
      .flatMap((holder) => elementsAt(holder, 'configuration', ...path));
  return [
    {
      module,
      evidence: { file: first.pom.path, line: first.plugin.line(), what: `applies ${artifact}` },
      profiles: applied.flatMap(({ profile }) => profile ?? []),
      executions: executionsOf(declarations, sections),
      settings,
      valueOf(parameter, property = parameter) {
        const value = settings(parameter)[0]?.text ?? propertyIn(sections, property);
        return value && interpolated(value, sections);
      },
    },
  ];
}

/** One for each module that applies the plugin when these profiles are asked for. */
export function usesOf(reactor: Reactor, artifact: string, profiles: readonly string[] = []): PluginUse[] {
  return reactor.modules(profiles).flatMap((module) => useIn(module, artifact, profiles));
}

export function executionsWith({ executions }: PluginUse, goal: string): Execution[] {
  return executions.filter(({ goals }) => goals.includes(goal));
}

/** The goal with the settings of one execution, as the command line names it. */
export function goalOf(goal: string, { id }: Execution): string {
  return `${goal}@${id}`;
}

export function profileFlags(uses: readonly PluginUse[]): string[] {
  const profiles = [...new Set(uses.flatMap((use) => use.profiles))];
  return profiles.length > 0 ? [`-P${profiles.join(',')}`] : [];
}
