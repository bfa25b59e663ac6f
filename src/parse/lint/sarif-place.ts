import type { DiagnosticObservation } from '../../model/observation.js';
import { at, listOf, numberOf, objectOf, textOf, type JsonObject } from '../loose-json.js';

type Place = Pick<DiagnosticObservation, 'file' | 'line' | 'endLine' | 'column'>;

const ABSOLUTE = /^([a-z][\w+.-]*:|\/)/i;

export function placeOf(result: JsonObject, run: JsonObject): Place {
  const [location] = listOf(result.locations);
  // Version 1, which the C# compiler still writes by default, has `resultFile`.
  const physical = objectOf(at(location, 'physicalLocation') ?? at(location, 'resultFile'));
  const artifact = objectOf(physical.artifactLocation ?? physical);
  const listed = at(listOf(run.artifacts)[numberOf(artifact.index) ?? -1], 'location');
  const uri = withBases(
    artifact.uri === undefined ? objectOf(listed) : artifact,
    objectOf(run.originalUriBaseIds),
  );
  const { startLine, endLine, startColumn } = objectOf(physical.region);
  return {
    file: uri === '' ? undefined : pathOf(uri),
    line: numberOf(startLine),
    endLine: numberOf(endLine),
    column: numberOf(startColumn),
  };
}

function withBases(location: JsonObject, bases: JsonObject): string {
  const uri = textOf(location.uri) ?? '';
  const baseId = textOf(location.uriBaseId);
  if (baseId === undefined || ABSOLUTE.test(uri)) return uri;
  // Each base is used once, so bases that name each other end.
  const { [baseId]: base, ...otherBases } = bases;
  return withBases(objectOf(base), otherBases).replace(/[^/]$/, '$&/') + uri;
}

function pathOf(uri: string): string {
  const path = uri.replace(/^file:(\/\/(localhost)?)?/, '').replace(/^\/(?=[a-z](:|%3A))/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    // The tool wrote a plain path with a percent sign in it.
    return path;
  }
}
