import type { Remark } from './record/remarks.js';
import type { StepResult } from './record/steps.js';

/** What it says and whom it is about, without the remedy. */
export function causeOf({ leg, step, text }: Remark): string {
  return `${leg ? `[${leg}] ` : ''}${step ? `${step}: ` : ''}${text}`;
}

export function sentenceOf(remark: Remark): string {
  return remark.remedy ? `${causeOf(remark)} ${remark.remedy}` : causeOf(remark);
}

export function isBlocker({ category }: Remark): boolean {
  return category !== undefined;
}

export function isAbout(step: StepResult, remark: Remark): boolean {
  return remark.step === (step.planned_id ?? step.id) && (remark.leg ?? step.leg) === step.leg;
}
