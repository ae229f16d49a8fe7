import { refusal } from '../actions/pipeline/plan';
import { openBook } from '../workbook/gateway';
import { openJournal } from '../workbook/save/journal';
import { peek } from '../workbook/save/session';
import type { Answer, Call } from './protocol';
import { answerTo, taskFor, trouble, underLock } from './requests/pipeline';
import { NOTHING_NEW, serveSidebar } from './sidebar-calls';

function answering(json: string, respond: (request: unknown) => Answer): string {
  let request: unknown;
  try {
    request = JSON.parse(json);
  } catch {
    return JSON.stringify(
      refusal('bad-request', 'Pass the request as JSON text, like \'{"action":"rest","minutes":30}\'.'),
    );
  }
  return JSON.stringify(respond(request));
}

/** Runs a request and saves it. JSON text in, JSON text out. */
export function ptuRun(json: string): string {
  return answering(json, (request) => underLock((session) => answerTo(session, request)));
}

/** Answers as ptuRun would, and changes nothing. */
export function ptuPreview(json: string): string {
  return answering(json, (request) => {
    try {
      return taskFor(request).propose(peek(openJournal(openBook()))).answer;
    } catch (error) {
      return trouble(error);
    }
  });
}

/** The sidebar's one call: to open, to poll and to save. Not for macros. */
export function ptuSidebar(json: string): string {
  try {
    return JSON.stringify(serveSidebar(JSON.parse(json) as Call));
  } catch (error) {
    return JSON.stringify({ ...NOTHING_NEW, trouble: trouble(error).message });
  }
}
