// https://www.jacoco.org/jacoco/trunk/coverage/report.dtd
import type { Emit } from '../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../format.js';
import { FileBuilder } from './file-builder.js';

export const jacoco: XmlFormat = {
  id: 'jacoco',
  kind: 'coverage',
  recognises: (root, attributes) => root === 'report' && 'name' in attributes,
  start: (emit) => new JacocoHandler(emit),
};

class JacocoHandler implements XmlHandler {
  private readonly parents: string[] = [];
  /** A package lists its classes, with their methods, before the source files that hold their lines. */
  private readonly files = new Map<string, FileBuilder>();
  private readonly groups: string[] = [];
  private packagePath = '';
  private file: FileBuilder | null = null;
  private method = { name: '', line: 0 };

  constructor(private readonly emit: Emit) {}

  open(name: string, attributes: Attributes): void {
    if (name === 'package') this.packagePath = attributes.name ?? '';
    else if (name === 'group') this.groups.push(attributes.name ?? '');
    else if (name === 'class') this.enterFile(attributes.sourcefilename);
    else if (name === 'sourcefile') this.enterFile(attributes.name);
    else if (name === 'method') this.method = { name: attributes.name ?? '', line: Number(attributes.line) };
    else if (name === 'line') this.readLine(attributes);
    else if (name === 'counter') this.readCounter(attributes);
    this.parents.push(name);
  }

  close(name: string): void {
    this.parents.pop();
    if (name === 'group') this.groups.pop();
    if (name !== 'package') return;
    const groups = this.groups.length > 0 && { groups: [...this.groups] };
    for (const file of this.files.values()) this.emit({ ...file.build(), ...groups });
    this.files.clear();
  }

  private enterFile(name: string | undefined): void {
    this.file = null;
    if (!name) return;
    // Pester repeats part of the package's path in the file's name.
    const path = [this.packagePath, name.split('/').at(-1)].filter(Boolean).join('/');
    this.file = this.files.get(name) ?? new FileBuilder('jacoco', path);
    this.files.set(name, this.file);
  }

  private readLine({ nr, mi, ci, mb, cb }: Attributes): void {
    if (Number(ci) > 0 || Number(mi) > 0) this.file?.line(Number(nr), Number(ci) > 0);
    this.file?.branchCounts(Number(nr), Number(cb), Number(mb));
  }

  private readCounter(attributes: Attributes): void {
    const parent = this.parents.at(-1);
    const covered = Number(attributes.covered);
    const total = covered + Number(attributes.missed);
    if (parent === 'method' && attributes.type === 'METHOD')
      this.file?.function({ ...this.method, ran: covered > 0 });
    else if (parent === 'report' && attributes.type === 'LINE' && total > 0) {
      // It counts only for a report whose source files were stripped.
      this.emit({
        kind: 'coverage-total',
        metric: 'lines',
        covered,
        total,
        percent: (covered * 100) / total,
      });
    }
  }
}
