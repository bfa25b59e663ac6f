// https://docs.sonarsource.com/sonarqube-server/analyzing-source-code/test-coverage/generic-test-data
import type { Emit } from '../../model/observation.js';
import type { XmlHandler } from '../format.js';
import { FileBuilder } from './file-builder.js';

export function readSonar(emit: Emit): XmlHandler {
  let file: FileBuilder | null = null;
  return {
    open(name, { path = '', lineNumber, covered, branchesToCover = '0', coveredBranches = '0' }) {
      if (name === 'file') file = new FileBuilder('sonar-generic', path);
      if (name !== 'lineToCover') return;
      const [line, taken] = [Number(lineNumber), Number(coveredBranches)];
      file?.line(line, covered === 'true' || covered === '1');
      file?.branchCounts(line, taken, Number(branchesToCover) - taken);
    },
    close(name) {
      if (name === 'file' && file) emit(file.build());
    },
  };
}
