// Asking the server. Every address is relative, and so carries the token.

export class Refused extends Error {
  /** `status` is HTTP's, or 0 when the server does not answer. */
  constructor(status, { message, problems = [] }) {
    super(message);
    this.status = status;
    this.problems = problems;
  }

  /** Whether the server that this page came from is gone. */
  get isCutOff() {
    return this.status === 0 || this.status === 401;
  }
}

async function ask(address, request) {
  let response, answer;
  try {
    response = await fetch(`api/${address}`, request);
    answer = await response.json();
  } catch {
    throw new Refused(0, { message: "the editor has stopped; start it again" });
  }
  if (!response.ok) throw new Refused(response.status, answer);
  return answer;
}

export const get = (address) => ask(address);

export function post(address, data = {}) {
  const headers = { "Content-Type": "application/json" };
  return ask(address, { method: "POST", headers, body: JSON.stringify(data) });
}

/** `body` is one file, or a form with all of the `files`. */
export async function upload(address, body, files = [body]) {
  const most = setup.mostMegabytes;
  if (files.reduce((sum, file) => sum + file.size, 0) > most * 2 ** 20) {
    throw new Refused(413, { message: `that is over the limit of ${most} MB` });
  }
  return ask(address, { method: "POST", body });
}

/** All that does not change while the editor runs: the games, the kinds, the options. */
export const setup = await get("setup");
