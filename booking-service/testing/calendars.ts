import { serveOnLoopback } from './loopback.ts';

export function calendar(...components) {
  const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', ...components.flat(), 'END:VCALENDAR', ''];
  return lines.join('\r\n');
}

export function event(uid, ...lines) {
  return ['BEGIN:VEVENT', `UID:${uid}`, `SUMMARY:${uid}`, ...lines, 'END:VEVENT'];
}

/** Serves `answer` on loopback: a calendar's text, or a function that takes the response. */
export async function startCalendarHost(answer, ip?) {
  const { url, stop } = await serveOnLoopback((request, response) => {
    host.requests += 1;
    if (typeof host.answer === 'function') host.answer(response, request);
    else response.writeHead(200, { 'content-type': 'text/calendar' }).end(host.answer);
  }, ip);
  const host = {
    answer,
    requests: 0,
    url: `${url}/private-5ecret/basic.ics`,
    stop,
  };
  return host;
}
