import type { Survey } from './survey.js';

type Question<Answer> = (directory: string, survey: Survey) => Answer;

/** The same question, worked out once for each directory of a survey. */
export function perDirectory<Answer extends object>(question: Question<Answer>): Question<Answer> {
  const bySurvey = new WeakMap<Survey, Map<string, Answer>>();
  return (directory, survey) => {
    const answers = bySurvey.get(survey) ?? new Map<string, Answer>();
    const answer = answers.get(directory) ?? question(directory, survey);
    bySurvey.set(survey, answers.set(directory, answer));
    return answer;
  };
}
