// https://github.com/OpenCover/opencover/wiki/Reports, which Coverlet and AltCover write too
import type { XmlFormat } from '../format.js';
import { FileBuilder } from './file-builder.js';

/** The line number of code that the compiler made up. */
const HIDDEN_LINE = 0xfeefee;

export const openCover: XmlFormat = {
  id: 'opencover',
  kind: 'coverage',
  recognises: (root) => root === 'CoverageSession',
  start(emit) {
    /** By `uid`, for the module at hand. */
    const files = new Map<string, FileBuilder>();
    let ofMethod = '';
    return {
      open(name, { uid = '', fullPath = '', fileid = ofMethod, sl, vc, offset, path }) {
        const point = { line: Number(sl), ran: Number(vc) > 0 };
        const file = point.line === HIDDEN_LINE ? undefined : files.get(fileid);
        if (name === 'File') files.set(uid, new FileBuilder('opencover', fullPath));
        else if (name === 'FileRef') ofMethod = uid;
        else if (name === 'SequencePoint') file?.line(point.line, point.ran);
        else if (name === 'BranchPoint') file?.branch({ ...point, name: `${offset},${path}` });
      },
      close(name) {
        if (name !== 'Module') return;
        for (const file of files.values()) emit(file.build());
        files.clear();
      },
    };
  },
};
